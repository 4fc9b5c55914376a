import { ArrowUp, Trash2 } from "lucide-react";
import { Button } from "./controls";

interface ItemButtonsProps<T> {
  name: string;
  items: T[];
  place: number;
  onChange(items: T[]): void;
}

/** Moves one item of a list up, or removes it. */
export function ItemButtons<T>({ name, items, place, onChange }: ItemButtonsProps<T>) {
  const moveUp = () => onChange(items.toSpliced(place - 1, 2, ...items.slice(place - 1, place + 1).reverse()));
  return (
    <>
      <Button label={`Move ${name} up`} icon={ArrowUp} iconOnly quiet disabled={place === 0} onClick={moveUp} />
      <Button
        label={`Remove ${name}`}
        icon={Trash2}
        iconOnly
        quiet
        onClick={() => onChange(items.toSpliced(place, 1))}
      />
    </>
  );
}
