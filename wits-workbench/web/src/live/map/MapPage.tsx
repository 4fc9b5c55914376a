import { Crosshair, LocateFixed, Map as MapIcon } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useEffect, useMemo, useRef } from "react";
import { hello, topic } from "../../shell/connection";
import { createStore, useStore } from "../../shell/store";
import { Banner, Button } from "../../ui/controls";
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

const following = createStore(false);

// The next run may have another world, with nothing where the camera was.
let run: string | undefined;
hello.subscribe(() => {
  if (hello.get()?.run !== run) camera.set(undefined);
  run = hello.get()?.run;
});

/** How much closer than the whole world a character is shown, unless the user has chosen a scale. */
const CLOSE_UP = 4;
const CLICK_SLACK = 4;
const KEY_PAN = 60;

function MapCanvas({ map, bounds }: { map: GameMap; bounds: Box }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const chosen = useStore(camera);
  const follows = useStore(following);
  const number = useStore(selected);
  const press = useRef<{ x: number; y: number; travelled: number }>(undefined);
  const whole = fitted(bounds, size);
  const scale = chosen?.scale ?? whole.scale * CLOSE_UP;
  const { x: atX, y: atY } = map.selected ?? {};
  const onSelected = useMemo(
    () => (atX === undefined || atY === undefined ? undefined : { x: atX, y: atY, scale }),
    [atX, atY, scale],
  );
  const own = (follows && onSelected) || chosen;
  const pan = (dx: number, dy: number) => {
    camera.set(projection((following.get() ? own : camera.get()) ?? whole, size, map.yDown).panned(dx, dy));
    following.set(false);
  };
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
      pan(x - last.x, y - last.y);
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
    if (dx || dy) pan(dx, dy);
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
      <ZoomButtons
        onZoom={zoom}
        onFit={() => {
          following.set(false);
          camera.set(undefined);
        }}
      >
        <Button
          label="Go to the selection"
          icon={Crosshair}
          iconOnly
          quiet
          disabled={!onSelected}
          onClick={() => camera.set(onSelected)}
        />
        <Button
          label="Follow the selection"
          icon={LocateFixed}
          iconOnly
          quiet
          aria-pressed={follows}
          disabled={!onSelected && !follows}
          onClick={() => {
            camera.set(onSelected ?? chosen);
            following.set(!follows);
          }}
        />
      </ZoomButtons>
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
