import {
  type BufferGeometry,
  CanvasTexture,
  DoubleSide,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
} from "three";

const FINISHES = {
  white: { color: 0xfff6e2, specular: 0x222222, shininess: 45 },
  black: { color: 0x35302d, specular: 0x77726a, shininess: 40 },
  wood: { color: 0x7d5738, specular: 0x111111, shininess: 20 },
  brass: { color: 0xb08d4a, specular: 0x8a7a50, shininess: 50 },
};

type Finish = keyof typeof FINISHES;

/** Creates each geometry, material and texture of the set once, and frees them all at the end. */
export class Resources {
  private readonly made = new Map<string, { dispose(): void }>();
  private readonly labelMaterials = new Set<SpriteMaterial>();
  private labelColour = "black";

  once<T extends { dispose(): void }>(name: string, make: () => T): T {
    const thing = (this.made.get(name) as T | undefined) ?? make();
    this.made.set(name, thing);
    return thing;
  }

  mesh(shape: string, make: () => BufferGeometry, material: Material): Mesh {
    return new Mesh(this.once(shape, make), material);
  }

  solid(finish: Finish): Material {
    return this.once(finish, () => new MeshPhongMaterial(FINISHES[finish]));
  }

  /** Unlit and translucent. With `onTop` it shows through whatever stands in front. */
  glass(color: number, opacity: number, onTop = false): Material {
    const look = { color, opacity, depthTest: !onTop };
    return this.once(
      JSON.stringify(look),
      () =>
        new MeshBasicMaterial({
          ...look,
          transparent: true,
          depthWrite: false,
          side: DoubleSide,
          forceSinglePass: true,
        }),
    );
  }

  /** Up to three characters that always face the viewer. */
  label(text: string, height: number): Sprite {
    const material = this.once(`label ${text}`, () => {
      const map = this.once(`texture ${text}`, () => textTexture(text));
      return new SpriteMaterial({ map, color: this.labelColour, depthWrite: false });
    });
    this.labelMaterials.add(material);
    const sprite = new Sprite(material);
    sprite.scale.set(2 * height, height, 1);
    return sprite;
  }

  setLabelColour(colour: string): void {
    this.labelColour = colour;
    for (const material of this.labelMaterials) material.color.set(colour);
  }

  dispose(): void {
    for (const thing of this.made.values()) thing.dispose();
  }
}

function textTexture(text: string): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 128, height: 64 });
  const context = canvas.getContext("2d");
  if (context) {
    context.font = "600 50px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = "white";
    context.fillText(text, 64, 34);
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}
