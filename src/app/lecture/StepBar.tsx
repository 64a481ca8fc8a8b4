import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { ThresholdSlider } from "../source/ThresholdSlider.tsx";
import { goToStep } from "../state/show.ts";
import { type Step, stepBy } from "./steps.ts";

interface Props {
  steps: readonly Step[];
  current: number;
}

export function StepBar({ steps, current }: Props): ReactNode {
  return (
    <footer className="step-bar row">
      <nav aria-label="Steps">
        <Button icon={ArrowLeft} label="Previous step" isIconOnly onClick={() => stepBy(-1)} />
        {steps.map((step, index) => (
          <button
            key={step}
            type="button"
            className="step"
            aria-current={index === current && "step"}
            onClick={() => goToStep(index)}
          >
            {step}
          </button>
        ))}
        <Button icon={ArrowRight} label="Next step" isIconOnly onClick={() => stepBy(1)} />
      </nav>
      <ThresholdSlider />
    </footer>
  );
}
