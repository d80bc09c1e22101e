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

type ObjectsById = ReadonlyMap<string, ViewObject>;

/** What one viewer knows of a game. It is immutable, so earlier views can be kept and shown. */
export class View {
  /** A view shares with the one before it the classes that have not changed. */
  constructor(private readonly classes: ReadonlyMap<string, ObjectsById> = new Map()) {}

  /** Every object of a class, in no particular order. */
  all(className: string): ViewObject[] {
    return [...(this.classes.get(className)?.values() ?? [])];
  }

  count(className: string): number {
    return this.classes.get(className)?.size ?? 0;
  }

  /** The object that a link names. */
  find(id: string): ViewObject | undefined {
    return this.classes.get(classOf(id))?.get(id);
  }

  /** The object of a class that has at most one. */
  one(className: string): ViewObject | undefined {
    return this.all(className)[0];
  }

  /** Returns a copy with more objects, which replace any that have the same id. */
  with(more: readonly ViewObject[]): View {
    const { classes, classFor } = this.draft();
    for (const object of more) classFor(object.id).set(object.id, object);
    return new View(classes);
  }

  after(events: readonly GameEvent[]): View {
    return events.length === 0 ? this : this.afterFrames([events]);
  }

  /** `visit` gets the view after each frame. It must not keep it, since the next frame changes it. */
  afterFrames(
    frames: readonly (readonly GameEvent[])[],
    visit?: (view: View, frame: number) => void,
  ): View {
    const { classes, classFor } = this.draft();
    frames.forEach((events, frame) => {
      for (const event of events) {
        const id = event["@src"];
        const objects = classFor(id);
        const object = (objects.get(id) ?? new ViewObject(id)).after(event);
        if (object.gone) objects.delete(id);
        else objects.set(id, object);
      }
      visit?.(new View(classes), frame);
    });
    return new View(classes);
  }

  /** The classes of a new view. `classFor` gives its own copy of the class that an id belongs to. */
  private draft() {
    const classes = new Map(this.classes);
    const copies = new Map<string, Map<string, ViewObject>>();
    function classFor(id: string): Map<string, ViewObject> {
      const name = classOf(id);
      let copy = copies.get(name);
      if (!copy) {
        copy = new Map(classes.get(name));
        copies.set(name, copy);
        classes.set(name, copy);
      }
      return copy;
    }
    return { classes, classFor };
  }
}

function classOf(id: string): string {
  return id.slice(0, id.indexOf("@"));
}
