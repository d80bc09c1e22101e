import {
  DirectionalLight,
  Group,
  HemisphereLight,
  PerspectiveCamera,
  Ray,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { THEME_CHANGE } from "../../../../app/theme";
import type { Colour } from "../../model/position";
import type { Spot } from "../selection";
import { keyOf } from "../controls";
import type { Picture } from "../useBoard";
import { frame } from "./camera";
import { attackBoard, figure, frameOfSet } from "./meshes";
import { Kit } from "./resources";
import { marksOf } from "./marks";
import { Movers } from "./animation";
import { type Body, bodiesOf, pick } from "./picking";
import { levelCentre, squareCentre } from "./coordinates";

/** In squares: how far the view can be pushed off centre, so that the set is never lost. */
const PAN_REACH = 6;

/** In pixels from the top left of the canvas. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** The 3D set on a canvas. It draws a frame only when something has changed. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly controls: OrbitControls;
  private readonly camera = new PerspectiveCamera(14, 1, 5, 400);
  private readonly scene = new Scene();
  private readonly kit = new Kit();
  private readonly movers = new Movers();
  private readonly fixed = new Group();
  private readonly marks = new Group();
  private readonly listeners = new AbortController();
  private bodies: Body[] = [];
  private near: Colour | undefined;
  private turned = false;
  private frameRequest: number | undefined;

  /** Throws where there is no WebGL. `onCamera` is called whenever the camera comes to rest. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onCamera: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    this.controls.maxTargetRadius = PAN_REACH;
    this.controls.maxPolarAngle = 0.45 * Math.PI;
    this.controls.addEventListener("change", () => {
      this.turned = true;
      this.redraw();
    });
    this.controls.addEventListener("end", onCamera);

    // The lamps travel with the camera, so that the men are modelled alike from every side.
    this.camera.add(lamp(2.1, -1, 1.1, 1), lamp(0.9, 1, 0.4, -0.5));
    const sky = new HemisphereLight(0xffffff, 0x8a7a66, 1.25);
    this.scene.add(sky, this.camera, this.fixed, this.movers.group, this.marks);

    const { signal } = this.listeners;
    const redraw = () => this.redraw();
    addEventListener(THEME_CHANGE, redraw, { signal });
    canvas.addEventListener("webglcontextrestored", redraw, { signal });
  }

  show(picture: Picture, pointed: Spot | undefined): void {
    const { kit } = this;
    const { position, near } = picture;
    if (near !== this.near) {
      this.near = near;
      this.fixed.clear().add(frameOfSet(kit, near));
      this.movers.show([]);
      this.resetCamera();
    }
    this.movers.show([
      ...position.boards.map((board) => ({
        id: board.id,
        centre: levelCentre(board.pin, near),
        look: `${board.owner} ${board.pin} ${near}`,
        build: () => attackBoard(kit, board, near),
      })),
      ...position.men.map((man) => ({
        id: man.id,
        centre: squareCentre(man.square, near),
        look: `${man.colour} ${man.kind}`,
        build: () => figure(kit, man),
      })),
    ]);
    this.marks.clear();
    for (const mark of marksOf(kit, picture, pointed)) this.marks.add(mark);
    this.bodies = bodiesOf(picture);
    this.redraw();
  }

  resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    if (this.turned) this.onCamera();
    else this.resetCamera();
    this.redraw();
  }

  resetCamera(): void {
    const { camera, controls } = this;
    controls.target.copy(frame(camera, this.near ?? "white"));
    controls.cursor.copy(controls.target);
    const distance = camera.position.distanceTo(controls.target);
    controls.minDistance = 0.45 * distance;
    controls.maxDistance = 1.8 * distance;
    controls.update();
    this.turned = false;
    this.onCamera();
  }

  spotAt({ x, y }: ScreenPoint): Spot | undefined {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.camera.updateMatrixWorld();
    const point = new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, 0);
    return pick(this.bodies, this.rayTo(point.unproject(this.camera)));
  }

  /** For each spot's key, a point at which a click reaches the spot, if any does. */
  locate(picture: Picture): Map<string, ScreenPoint> {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const bodies = bodiesOf(picture);
    const points = new Map<string, ScreenPoint>();
    this.camera.updateMatrixWorld();
    for (const { spot, aims } of bodies) {
      const aim = aims.find((aim) => pick(bodies, this.rayTo(aim)) === spot) ?? aims[0];
      if (!aim) continue;
      const { x, y } = aim.clone().project(this.camera);
      points.set(keyOf(spot), { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 });
    }
    return points;
  }

  dispose(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.listeners.abort();
    this.controls.dispose();
    this.kit.dispose();
    this.renderer.dispose();
    // Browsers allow only a few contexts, and would otherwise free this one at their leisure.
    this.renderer.forceContextLoss();
  }

  private rayTo(point: Vector3): Ray {
    return new Ray(this.camera.position).lookAt(point);
  }

  private redraw(): void {
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = undefined;
      if (this.movers.advance()) this.redraw();
      this.kit.setInk(getComputedStyle(this.canvas).color);
      this.renderer.render(this.scene, this.camera);
    });
  }
}

/** A light that shines from a direction in its parent's space. */
function lamp(intensity: number, x: number, y: number, z: number): Group {
  const light = new DirectionalLight(0xffffff, intensity);
  light.position.set(x, y, z);
  return new Group().add(light, light.target);
}
