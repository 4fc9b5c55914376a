import { CircleAlert, Info, type LucideIcon, Search, TriangleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

export type Tone = "plain" | "accent" | "good" | "warn" | "bad";

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");

interface ButtonProps extends Omit<ComponentProps<"button">, "children"> {
  label: string;
  icon?: LucideIcon;
  /** The label then shows as a tooltip. */
  iconOnly?: boolean;
  primary?: boolean;
  quiet?: boolean;
}

export function Button({ label, icon: Icon, iconOnly, primary, quiet, className, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes("button", primary && "primary", quiet && "quiet", iconOnly && "icon-only", className)}
      aria-label={iconOnly ? label : undefined}
      title={iconOnly ? label : undefined}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {!iconOnly && label}
    </button>
  );
}

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  dot?: boolean;
  children: ReactNode;
}

export function Badge({ tone = "plain", icon: Icon, dot, children }: BadgeProps) {
  return (
    <span className={classes("badge", `tone-${tone}`, dot && "dot")}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

interface BannerProps {
  tone?: Tone;
  icon?: LucideIcon;
  action?: ReactNode;
  children: ReactNode;
}

export function Banner({ tone = "accent", icon, action, children }: BannerProps) {
  const Icon = icon ?? (tone === "bad" ? CircleAlert : tone === "warn" ? TriangleAlert : Info);
  return (
    <div className={`banner tone-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

interface InputProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function SearchField({ label, value, onChange, onEnter }: InputProps<string> & { onEnter?(): void }) {
  return (
    <label className="search">
      <Search aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // In a dialog, Enter would save what is only half done.
          event.preventDefault();
          onEnter?.();
        }}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange, disabled }: InputProps<boolean> & { disabled?: boolean }) {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} disabled={disabled} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

/** A text input with its label above. */
export function Field({ label, ...rest }: { label: string } & ComponentProps<"input">) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} {...rest} />
    </div>
  );
}

/** A heading, with controls at its right, over a part of a page. */
export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <div className="section">
      <div className="section-head">
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}

/** The part of a page that scrolls, which the keyboard can reach even if it holds only text. */
export function Scroll({ className, ...rest }: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
  return <div className={classes("scroll", className)} tabIndex={0} {...rest} />;
}

export const matches = (text: string, search: string) => text.toLowerCase().includes(search.trim().toLowerCase());

interface SelectProps {
  label: string;
  value: string;
  options: string[];
  /** What to show for an option, where that is not the option itself. */
  words?: Record<string, string>;
  disabled?: boolean;
  onChange(value: string): void;
}

export function Select({ label, options, words, onChange, ...rest }: SelectProps) {
  return (
    <select aria-label={label} onChange={(event) => onChange(event.target.value)} {...rest}>
      {options.map((option) => (
        <option key={option} value={option}>
          {words && Object.hasOwn(words, option) ? words[option] : option}
        </option>
      ))}
    </select>
  );
}
