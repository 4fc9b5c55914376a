import { Map as MapIcon } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useEffect, useRef } from "react";
import { topic } from "../../shell/connection";
import { createStore, useStore } from "../../shell/store";
import { Banner } from "../../ui/controls";
import { ZoomButtons } from "../../ui/Graph";
import { Empty, Loading } from "../../ui/states";
import { useDarkTheme, useSize } from "../../ui/surface";
import { count } from "../format";
import { mapView, selected } from "../state";
import type { Box, GameMap } from "../types";
import { type Camera, fitted, projection, surroundings } from "./camera";
import { paint, pick } from "./paint";

const gameMap = topic<GameMap>("map");

/** Until the user pans or zooms there is none, and the whole world is shown. */
const camera = createStore<Camera | undefined>(undefined);

const CLICK_SLACK = 4;
const KEY_PAN = 60;

function MapCanvas({ map, bounds }: { map: GameMap; bounds: Box }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const own = useStore(camera);
  const number = useStore(selected);
  const press = useRef<{ x: number; y: number; travelled: number }>(undefined);
  const whole = fitted(bounds, size);
  const to = projection(own ?? whole, size, map.yDown);
  useDarkTheme();

  useEffect(() => mapView.set(own && size.width > 0 ? surroundings(own, size) : undefined), [own, size]);
  useEffect(() => {
    const canvas2d = canvas.current?.getContext("2d");
    if (!canvas2d || size.width === 0) return;
    const density = canvas2d.canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1;
    canvas2d.canvas.width = size.width * density;
    canvas2d.canvas.height = size.height * density;
    canvas2d.scale(density, density);
    paint(canvas2d, map.shapes, to, number);
  });

  const zoom = (factor: number, x?: number, y?: number) => {
    const closeness = (to.scale * factor) / whole.scale;
    if (closeness > 0.1 && closeness < 1e5) camera.set(to.zoomed(factor, x, y));
  };
  const drag = ({ clientX: x, clientY: y }: PointerEvent) => {
    const last = press.current;
    if (!last) return;
    const travelled = last.travelled + Math.hypot(x - last.x, y - last.y);
    press.current = { x, y, travelled };
    if (travelled > CLICK_SLACK) {
      camera.set(projection(camera.get() ?? whole, size, map.yDown).panned(x - last.x, y - last.y));
    }
  };
  const release = ({ nativeEvent }: PointerEvent) => {
    const clicked = press.current && press.current.travelled <= CLICK_SLACK;
    press.current = undefined;
    if (clicked) selected.set(pick(map.shapes, to, nativeEvent.offsetX, nativeEvent.offsetY) ?? number);
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const dx = { ArrowLeft: KEY_PAN, ArrowRight: -KEY_PAN }[key] ?? 0;
    const dy = { ArrowUp: KEY_PAN, ArrowDown: -KEY_PAN }[key] ?? 0;
    const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[key];
    if (dx || dy) camera.set(to.panned(dx, dy));
    if (factor) zoom(factor);
  };

  return (
    <div className="graph map">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`The game's map, with ${count(map.shapes.length, "shape")}. Arrows pan, and plus and minus zoom.`}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = { x: event.clientX, y: event.clientY, travelled: 0 };
        }}
        onPointerMove={drag}
        onPointerUp={release}
        onWheel={({ deltaY, nativeEvent }) => zoom(2 ** (-deltaY / 400), nativeEvent.offsetX, nativeEvent.offsetY)}
        onKeyDown={onKeyDown}
      />
      <ZoomButtons onZoom={zoom} onFit={() => camera.set(undefined)} />
      {map.skipped > 0 && (
        <span className="map-note badge tone-warn">Zoom in for {count(map.skipped, "more shape")}</span>
      )}
    </div>
  );
}

export function MapPage() {
  const map = useStore(gameMap);
  if (!map) return <Loading />;
  return (
    <>
      {map.error && <Banner tone="bad">{map.error}</Banner>}
      {map.bounds ? (
        <MapCanvas map={map} bounds={map.bounds} />
      ) : (
        <Empty icon={MapIcon} title="The game draws no map">
          Give it one with <code>{"workbench.map(canvas -> …)"}</code>.
        </Empty>
      )}
    </>
  );
}
