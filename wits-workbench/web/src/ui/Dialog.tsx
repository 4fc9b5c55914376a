import { type ReactNode, useEffect, useId, useRef } from "react";
import { Banner, Button } from "./controls";

interface DialogProps {
  title: string;
  /** The label of the button that confirms. */
  confirm: string;
  error?: ReactNode;
  /** Closes it as Cancel does, which gives the keyboard back to what opened it. */
  done?: boolean;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** A modal form, open for as long as it is rendered. Enter confirms and Escape closes. */
export function Dialog({ title, confirm, error, done, onConfirm, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (done) dialog.current?.close();
  }, [done]);
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={id} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onConfirm();
        }}
      >
        <h2 id={id}>{title}</h2>
        <div className="dialog-body">{children}</div>
        {error && <Banner tone="bad">{error}</Banner>}
        <div className="dialog-actions">
          <Button label="Cancel" onClick={() => dialog.current?.close()} />
          <Button label={confirm} type="submit" primary />
        </div>
      </form>
    </dialog>
  );
}
