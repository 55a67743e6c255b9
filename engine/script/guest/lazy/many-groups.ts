// QuickJS tells only 253 groups of a regular expression apart. What a group captures does not steer a match unless it is referred
// to, so an expression with more is run several times, and each time a different share of its groups captures.
import { defineValue, uncurry, type Dictionary } from "../intrinsics.ts";

const MOST_GROUPS = 253;
const NativeRegExp = RegExp;
const exec = uncurry(RegExp.prototype.exec);

/** Source text, the start of a group, or a reference to the groups with these numbers. */
type Token = string | { opens: number } | { refersTo: number[] };

interface Plan {
  source: string;
  flags: string;
  /** By group number. */
  names: (string | undefined)[];
  passes: { expression: RegExp; groups: number[] }[];
}

function tokenize(source: string, hasNestedClasses: boolean): Pick<Plan, "names"> & { tokens: Token[] } {
  const names: Plan["names"] = [undefined];
  let classDepth = 0;
  const pieces = source.match(/\\[1-9]\d*|\\k<[^>]*>|\\[^]|\(\?<(?![=!])[^>\]]*>|\(\??|[^]/g)!.map((piece) => {
    if (piece === "[" && (hasNestedClasses || classDepth === 0)) classDepth++;
    else if (piece === "]" && classDepth > 0) classDepth--;
    const opens = classDepth === 0 && (piece === "(" || piece.startsWith("(?<")) ? names.push(piece.slice(3, -1) || undefined) - 1 : 0;
    return { piece, opens, isInClass: classDepth > 0 };
  });
  const tokens = pieces.map(({ piece, opens, isInClass }): Token => {
    if (opens) return { opens };
    if (isInClass || !/^\\[k1-9]/.test(piece)) return piece;
    const refersTo = [...names.keys()].filter((group) => piece === `\\${group}` || (names[group] && piece === `\\k<${names[group]}>`));
    return refersTo.length ? { refersTo } : piece;
  });
  return { tokens, names };
}

function makePlan(source: string, flags: string): Plan {
  const { tokens, names } = tokenize(source, flags.includes("v"));
  const referred = new Set(tokens.flatMap((token) => (typeof token === "object" && "refersTo" in token ? token.refersTo : [])));
  const share = MOST_GROUPS - referred.size;
  if (share < 1) throw new SyntaxError(`A regular expression may refer back to at most ${MOST_GROUPS - 1} groups.`);
  const passes: Plan["passes"] = [];
  for (let first = 1; first < names.length; first += share) {
    const groups = [...names.keys()].filter((group) => referred.has(group) || (group >= first && group < first + share));
    const numbers = new Map(groups.map((group, index) => [group, index + 1]));
    const written = tokens.map((token) => {
      if (typeof token === "string") return token;
      if ("opens" in token) return numbers.has(token.opens) ? "(" : "(?:";
      return `(?:${token.refersTo.map((group) => `\\${numbers.get(group)}`).join("")})`;
    });
    // The first pass finds the match, and the others are held to its place.
    passes.push({ groups, expression: new NativeRegExp(written.join(""), first === 1 ? flags : `${flags.replace(/[gy]/g, "")}y`) });
  }
  return { source, flags, names, passes };
}

function byName<T>(values: ArrayLike<T>, names: Plan["names"]): Record<string, T> | undefined {
  if (!names.some(Boolean)) return undefined;
  const named: Record<string, T> = Object.create(null);
  for (const [group, name] of names.entries()) if (name) named[name] ??= values[group];
  return named;
}

export function install(): Dictionary {
  const plans = new WeakMap<RegExp, Plan>();
  return {
    execManyGroups(expression: RegExp, input: unknown): RegExpExecArray | null {
      const [text, { source, flags }] = [`${input as string}`, expression];
      let plan = plans.get(expression);
      if (plan?.source !== source || plan.flags !== flags) plans.set(expression, (plan = makePlan(source, flags)));
      const { names, passes } = plan;
      const first = passes[0].expression;
      first.lastIndex = expression.lastIndex;
      const match = exec(first, text);
      if (first.global || first.sticky) expression.lastIndex = first.lastIndex;
      if (!match) return null;

      const results = passes.map((pass, index) => {
        pass.expression.lastIndex = match.index;
        const result = index === 0 ? match : exec(pass.expression, text)!;
        return { texts: [...result], places: result.indices && [...result.indices] };
      });
      for (const [index, { groups }] of passes.entries()) {
        for (const [at, group] of groups.entries()) {
          match[group] = results[index].texts[at + 1];
          if (match.indices) match.indices[group] = results[index].places![at + 1];
        }
      }
      defineValue(match, "groups", byName(match, names), true);
      if (match.indices) defineValue(match.indices, "groups", byName(match.indices, names), true);
      return match;
    },
  };
}
