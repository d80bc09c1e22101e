import type { ComponentChildren } from "preact";

interface TopicProps {
  title: string;
  /** Shown beside the text, or on a phone below it. */
  figure?: ComponentChildren;
  /** Says what the figure shows, also for those who cannot see it. */
  caption?: string;
  /** Paragraphs and lists. */
  children: ComponentChildren;
}

/** A section of a game's rules. */
export function Topic({ title, figure, caption, children }: TopicProps) {
  return (
    <section class="card topic">
      <div class="topic-text">
        <h2>{title}</h2>
        {children}
      </div>
      {figure && (
        <figure>
          {figure}
          <figcaption class="hint">{caption}</figcaption>
        </figure>
      )}
    </section>
  );
}
