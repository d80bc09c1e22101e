import type { Schemas } from "./types";

/** One change to a view. */
export type GameEvent = Schemas["Event"];

/** An object of a view. Every property is a set of strings. */
export class ViewObject {
  constructor(
    /** `Class@id`, which is also how other objects link to this one. */
    readonly id: string,
    private readonly properties: ReadonlyMap<string, readonly string[]> = new Map(),
  ) {}

  /** The value of a property that holds at most one. */
  get(property: string): string | undefined {
    return this.all(property)[0];
  }

  all(property: string): readonly string[] {
    return this.properties.get(property) ?? [];
  }

  get gone(): boolean {
    return this.properties.size === 0;
  }

  after({ "@prop": property, "@ov": taken, "@nv": put }: GameEvent): ViewObject {
    const values = this.all(property).filter((value) => value !== taken && value !== put);
    if (put !== undefined) values.push(put);
    const properties = new Map(this.properties);
    if (values.length > 0) properties.set(property, values);
    else properties.delete(property);
    return new ViewObject(this.id, properties);
  }
}

/** What one viewer knows of a game. It is immutable, so earlier views can be kept and shown. */
export class View {
  constructor(private readonly objects: ReadonlyMap<string, ViewObject> = new Map()) {}

  /** Every object of a class, in no particular order. */
  all(className: string): ViewObject[] {
    return [...this.objects.values()].filter(({ id }) => id.startsWith(`${className}@`));
  }

  /** The object that a link names. */
  find(id: string): ViewObject | undefined {
    return this.objects.get(id);
  }

  /** The object of a class that has at most one. */
  one(className: string): ViewObject | undefined {
    return this.all(className)[0];
  }

  /** Returns a copy with more objects, which replace any that have the same id. */
  with(more: readonly ViewObject[]): View {
    return new View(new Map([...this.objects, ...more.map((one) => [one.id, one] as const)]));
  }

  after(events: readonly GameEvent[]): View {
    if (events.length === 0) return this;
    const objects = new Map(this.objects);
    for (const event of events) {
      const id = event["@src"];
      const object = (objects.get(id) ?? new ViewObject(id)).after(event);
      if (object.gone) objects.delete(id);
      else objects.set(id, object);
    }
    return new View(objects);
  }
}
