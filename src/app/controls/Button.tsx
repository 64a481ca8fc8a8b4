import "./controls.css";
import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface ButtonProps extends Omit<ComponentProps<"button">, "children"> {
  label: string;
  icon?: LucideIcon;
  look?: "plain" | "primary" | "quiet";
  /** The label is left to the tooltip and to screen readers. */
  isIconOnly?: boolean;
}

export function Button({ label, icon: Icon, look, isIconOnly, className, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx("button", look, className)}
      title={isIconOnly ? label : undefined}
      {...rest}
    >
      {Icon && <Icon size="1.15em" aria-hidden />}
      <span className={isIconOnly ? "unseen" : undefined}>{label}</span>
    </button>
  );
}
