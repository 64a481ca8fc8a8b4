import "./accuracy.css";
import type { ReactNode } from "react";
import { PRODUCT_FIGURES } from "../../../study/product.ts";
import { Study } from "./Study.tsx";
import { Today } from "./Today.tsx";

/** For a class that asks how often Culprit is right. */
export function Accuracy(): ReactNode {
  return (
    <section className="accuracy stack" aria-label="How accurate is it?">
      <Today figures={PRODUCT_FIGURES} />
      <Study />
    </section>
  );
}
