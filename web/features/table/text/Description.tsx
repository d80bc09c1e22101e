import "./text.css";
import type { Passage } from "../../../app/speech";

export function Description({ passages }: { passages: readonly Passage[] }) {
  return passages.map(({ heading, lines }) => (
    <div key={heading} class="text-passage">
      <h3>{heading}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  ));
}
