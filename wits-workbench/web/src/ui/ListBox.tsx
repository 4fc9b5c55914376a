import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useRef, useState } from "react";

interface ListBoxProps<T> {
  label: string;
  items: T[];
  rowHeight: number;
  idOf(item: T): number;
  selectedId?: number;
  onSelect(item: T): void;
  /** Called on a double click or on Enter. */
  onOpen?(item: T): void;
  onVisible?(items: T[]): void;
  /** Told whether the user is reading: the pointer is over the list, or it is scrolled. Rows should then stay put. */
  onReading?(reading: boolean): void;
  children(item: T): ReactNode;
}

/** A list of any length to choose one item from, by mouse or by keys. Only the rows on show are rendered. */
export function ListBox<T>(props: ListBoxProps<T>) {
  const { label, items, rowHeight, idOf, selectedId, onSelect, onOpen, onVisible, onReading, children } = props;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();
  const first = rows[0]?.index ?? 0;
  const visible = useMemo(() => items.slice(first, first + rows.length), [items, first, rows.length]);
  useEffect(() => onVisible?.(visible), [onVisible, visible]);

  // A new selection is brought into view, but one that merely moves as items come and go is not chased.
  const index = items.findIndex((item) => idOf(item) === selectedId);
  const revealed = useRef<number>(undefined);
  useEffect(() => {
    if (index < 0 || revealed.current === selectedId) return;
    revealed.current = selectedId;
    list.scrollToIndex(index);
  }, [list, index, selectedId]);

  const [pointed, setPointed] = useState(false);
  const reading = pointed || (list.scrollOffset ?? 0) > 0;
  useEffect(() => {
    onReading?.(reading);
    return () => onReading?.(false);
  }, [onReading, reading]);

  const onKeyDown = (event: KeyboardEvent) => {
    const current = items[index];
    if (event.key === "Enter" && current) onOpen?.(current);
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const all = items.length;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: all, Home: -all }[event.key];
    const next = step && items[Math.max(0, Math.min(all - 1, index + step))];
    if (!next) return;
    event.preventDefault();
    onSelect(next);
  };

  return (
    <div
      ref={box}
      className="scroll list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={index >= first && index < first + rows.length ? `${id}-${selectedId}` : undefined}
      onKeyDown={onKeyDown}
      onPointerMove={() => setPointed(true)}
      onPointerLeave={() => setPointed(false)}
    >
      <div style={{ height: list.getTotalSize() }}>
        {visible.map((item, offset) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list holds the focus, and names its active row
          <div
            key={idOf(item)}
            id={`${id}-${idOf(item)}`}
            role="option"
            aria-selected={idOf(item) === selectedId}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ top: (first + offset) * rowHeight, height: rowHeight }}
            // Rows of a live list can move between the press and the release.
            onPointerDown={() => onSelect(item)}
            onDoubleClick={() => onOpen?.(item)}
          >
            {children(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
