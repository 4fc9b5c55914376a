import { token } from "../../ui/surface";
import type { Shape } from "../types";
import type { Projection } from "./camera";

const LEAST_RADIUS = 1.5;
const REACH = 10;
const FEW_LABELS = 200;
const LEAST_LABELLED_RADIUS = 3;
const LABEL_CELL = { width: 16, height: 12 };

/** A shape's centre and half its extent, in pixels. */
function onScreen({ kind, x, y, w, h }: Shape, to: Projection) {
  if (kind === "CIRCLE" || kind === "TEXT") {
    const radius = Math.max(LEAST_RADIUS, w * to.scale);
    return { x: to.x(x), y: to.y(y), rx: radius, ry: radius };
  }
  const [x2, y2] = kind === "LINE" ? [w, h] : [x + w, y + h];
  const [rx, ry] = [(Math.abs(x2 - x) * to.scale) / 2, (Math.abs(y2 - y) * to.scale) / 2];
  return { x: to.x((x + x2) / 2), y: to.y((y + y2) / 2), rx, ry };
}

/** The number of the selectable shape that is nearest to a pixel, if one is in reach. */
export function pick(shapes: Shape[], to: Projection, x: number, y: number): number | undefined {
  let best: { number: number; distance: number } | undefined;
  for (const shape of shapes) {
    if (shape.number === undefined) continue;
    const at = onScreen(shape, to);
    if (Math.abs(at.x - x) > at.rx + REACH || Math.abs(at.y - y) > at.ry + REACH) continue;
    const distance = Math.hypot(at.x - x, at.y - y);
    if (!best || distance <= best.distance) best = { number: shape.number, distance };
  }
  return best?.number;
}

function paintShape(canvas2d: CanvasRenderingContext2D, shape: Shape, to: Projection) {
  const { x, y, rx, ry } = onScreen(shape, to);
  canvas2d.beginPath();
  if (shape.kind === "CIRCLE") canvas2d.arc(x, y, rx, 0, 2 * Math.PI);
  if (shape.kind === "RECTANGLE") canvas2d.rect(x - rx, y - ry, 2 * rx, 2 * ry);
  if (shape.kind === "LINE") {
    canvas2d.moveTo(to.x(shape.x), to.y(shape.y));
    canvas2d.lineTo(to.x(shape.w), to.y(shape.h));
  }
  canvas2d.globalAlpha = shape.outline ? 0.1 : 1;
  canvas2d.fill();
  canvas2d.globalAlpha = shape.outline ? 0.6 : 1;
  if (shape.outline || shape.kind === "LINE") canvas2d.stroke();
  canvas2d.globalAlpha = 1;
}

/** Later shapes get their labels first, and a label that would cover another is left out. */
function paintLabels(canvas2d: CanvasRenderingContext2D, shapes: Shape[], to: Projection) {
  const taken = new Set<string>();
  canvas2d.font = `500 11px ${token("font")}`;
  canvas2d.textAlign = "center";
  canvas2d.textBaseline = "middle";
  canvas2d.lineJoin = "round";
  canvas2d.lineWidth = 3;
  canvas2d.strokeStyle = token("sunken");
  canvas2d.fillStyle = token("text");
  for (const shape of shapes.toReversed()) {
    if (!shape.label) continue;
    const at = onScreen(shape, to);
    const y = shape.kind === "TEXT" ? at.y : at.y - at.ry - 11;
    const half = shape.label.length * 3.2;
    const cells: string[] = [];
    for (let x = at.x - half; x < at.x + half + LABEL_CELL.width && cells.length < 200; x += LABEL_CELL.width) {
      for (const edge of [y - 5, y + 5]) {
        cells.push(`${Math.floor(x / LABEL_CELL.width)} ${Math.floor(edge / LABEL_CELL.height)}`);
      }
    }
    if (cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    canvas2d.strokeText(shape.label, at.x, y);
    canvas2d.fillText(shape.label, at.x, y);
  }
}

export function paint(canvas2d: CanvasRenderingContext2D, shapes: Shape[], to: Projection, selected: number) {
  const plain = token("muted");
  canvas2d.lineWidth = 1.25;
  for (const shape of shapes) {
    canvas2d.fillStyle = shape.colour === undefined ? plain : `#${shape.colour.toString(16).padStart(6, "0")}`;
    canvas2d.strokeStyle = canvas2d.fillStyle;
    paintShape(canvas2d, shape, to);
  }
  const chosen = shapes.filter((shape) => shape.number === selected);
  canvas2d.strokeStyle = token("text");
  canvas2d.lineWidth = 2;
  for (const { x, y, rx, ry } of chosen.map((shape) => onScreen(shape, to))) {
    canvas2d.beginPath();
    canvas2d.arc(x, y, Math.max(rx, ry) + 4, 0, 2 * Math.PI);
    canvas2d.stroke();
  }
  // From afar, a crowd's labels would hide the crowd.
  const labelled = shapes.filter((shape) => shape.label);
  const isLarge = (shape: Shape) => shape.kind === "TEXT" || onScreen(shape, to).rx >= LEAST_LABELLED_RADIUS;
  paintLabels(canvas2d, [...(labelled.length > FEW_LABELS ? labelled.filter(isLarge) : labelled), ...chosen], to);
}
