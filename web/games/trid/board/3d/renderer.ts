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
import type { Colour } from "../../model/piece";
import { keyOf } from "../hotspots";
import type { Hotspot } from "../selection";
import type { Display } from "../useBoard";
import { SlideAnimator } from "./animation";
import { frame } from "./camera";
import { levelCentre, squareCentre } from "./coordinates";
import { marksOf } from "./marks";
import { attackBoard, fixedMeshes, pieceMeshes } from "./meshes";
import { type Body, bodiesOf, pick } from "./picking";
import { Resources } from "./resources";

/** In squares: how far the view can be pushed off centre, so that the set is never lost. */
const PAN_REACH = 6;

/** In pixels from the top left of the canvas. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** The 3D set on a canvas. It draws a frame only when something has changed. */
export class Renderer3d {
  private readonly renderer: WebGLRenderer;
  private readonly controls: OrbitControls;
  private readonly camera = new PerspectiveCamera(14, 1, 5, 400);
  private readonly scene = new Scene();
  private readonly resources = new Resources();
  private readonly animator = new SlideAnimator();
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

    // The lights move with the camera, so that the pieces are lit alike from every side.
    this.camera.add(directedLight(2.1, -1, 1.1, 1), directedLight(0.9, 1, 0.4, -0.5));
    const sky = new HemisphereLight(0xffffff, 0x8a7a66, 1.25);
    this.scene.add(sky, this.camera, this.fixed, this.animator.group, this.marks);

    const { signal } = this.listeners;
    const redraw = () => this.redraw();
    addEventListener(THEME_CHANGE, redraw, { signal });
    canvas.addEventListener("webglcontextrestored", redraw, { signal });
  }

  show(display: Display, pointed: Hotspot | undefined): void {
    const { resources } = this;
    const { position, near } = display;
    if (near !== this.near) {
      this.near = near;
      this.fixed.clear().add(fixedMeshes(resources, near));
      this.animator.show([]);
      this.resetCamera();
    }
    this.animator.show([
      ...position.boards.map((board) => ({
        id: board.id,
        centre: levelCentre(board.pin, near),
        look: `${board.owner} ${board.pin} ${near}`,
        build: () => attackBoard(resources, board, near),
      })),
      ...position.pieces.map((piece) => ({
        id: piece.id,
        centre: squareCentre(piece.square, near),
        look: `${piece.colour} ${piece.kind}`,
        build: () => pieceMeshes(resources, piece),
      })),
    ]);
    this.marks.clear();
    for (const mark of marksOf(resources, display, pointed)) this.marks.add(mark);
    this.bodies = bodiesOf(display);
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

  spotAt({ x, y }: ScreenPoint): Hotspot | undefined {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.camera.updateMatrixWorld();
    const point = new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, 0);
    return pick(this.bodies, this.rayTo(point.unproject(this.camera)));
  }

  /** For each spot's key, a point at which a click reaches the spot, if any does. */
  locate(display: Display): Map<string, ScreenPoint> {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const bodies = bodiesOf(display);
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
    this.resources.dispose();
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
      if (this.animator.advance()) this.redraw();
      this.resources.setLabelColour(getComputedStyle(this.canvas).color);
      this.renderer.render(this.scene, this.camera);
    });
  }
}

/** A light that shines from a direction in its parent's space. */
function directedLight(intensity: number, x: number, y: number, z: number): Group {
  const light = new DirectionalLight(0xffffff, intensity);
  light.position.set(x, y, z);
  return new Group().add(light, light.target);
}
