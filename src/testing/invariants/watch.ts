import type { Simulation } from '../../simulation/api';
import { messageOf } from '../../world/world';
import { formatClock, printable } from '../format-text';
import type { Expected } from '../match-report';
import { agentsRule } from './agents';
import { livenessRule } from './liveness';
import { outcomesRule } from './outcomes';
import { progressRule } from './progress';
import { reservationsRule } from './reservations';
import type { Complain, Rule } from './rule';
import { statusesRule } from './statuses';
import { unitsRule } from './units';

export interface Violation {
  readonly invariant: string;
  readonly time: number;
  readonly message: string;
  /** What the report should have shown at that time, where it can show the fault. */
  readonly expected?: Expected;
}

/** A game's own rules, by name. One is broken if it returns false or a message, or throws. */
export type Invariants<Data = unknown, Facts = unknown> = Readonly<
  Record<string, (simulation: Simulation<Data, Facts>) => unknown>
>;

export interface Watch {
  /** The first breach of each invariant so far. */
  readonly violations: readonly Violation[];
  /** Looks at the state. Call it between ticks, not from a listener. */
  check(): readonly Violation[];
  /** Checks once more, along with what must hold at the end of a run, and stops listening. */
  finish(): readonly Violation[];
}

const RULES = [progressRule, livenessRule, unitsRule, reservationsRule, statusesRule, agentsRule, outcomesRule];

function ownRule<Data, Facts>(
  simulation: Simulation<Data, Facts>,
  complain: Complain,
  invariants: Invariants<Data, Facts>,
): Rule {
  return {
    check() {
      for (const [name, holds] of Object.entries(invariants)) {
        try {
          const verdict = holds(simulation);
          if (verdict === false || typeof verdict === 'string') complain(name, verdict || 'it does not hold');
        } catch (error) {
          complain(name, messageOf(error));
        }
      }
    },
  };
}

/** Watches a simulation, through its public calls and events alone, for what must always be true of it. */
export function watchInvariants<Data, Facts>(
  simulation: Simulation<Data, Facts>,
  invariants: Invariants<Data, Facts> = {},
): Watch {
  const violations: Violation[] = [];
  const complain: Complain = (invariant, message, expected) => {
    if (violations.some((earlier) => earlier.invariant === invariant)) return;
    violations.push({ invariant, time: simulation.time, message, ...(expected && { expected }) });
  };
  const rules = [
    ...RULES.map((rule) => rule(simulation as Simulation, complain)),
    ownRule(simulation, complain, invariants),
  ];
  const stopListening = simulation.onAny((event) => {
    for (const rule of rules) rule.hear?.(event);
  });

  function check(): readonly Violation[] {
    for (const rule of rules) rule.check?.();
    return violations;
  }

  return {
    violations,
    check,
    finish() {
      check();
      for (const rule of rules) rule.finish?.();
      stopListening();
      return violations;
    },
  };
}

export function formatViolation({ invariant, time, message }: Violation): string {
  return printable(`${invariant} at ${formatClock(time)}: ${message}`);
}
