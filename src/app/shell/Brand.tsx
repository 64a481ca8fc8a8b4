import type { ReactNode } from "react";

export function Brand(): ReactNode {
  return (
    <h1 className="brand">
      <img src="icon.svg" alt="" width={28} height={28} />
      Culprit
    </h1>
  );
}
