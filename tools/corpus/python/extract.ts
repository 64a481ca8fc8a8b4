import { type FunctionRecord, type ModuleRecord, occurrencesIn, sequencesOf } from "../records.ts";
import { annotationOf } from "./annotations.ts";
import { documentationIn } from "./docstrings.ts";
import { isImport, readImport, Scope } from "./scope.ts";
import { type Declared, wordsOf } from "./sequence.ts";
import { docstringOf } from "./strings.ts";
import { bindersIn, codeOf, fieldOf, namesIn, onOneLine, type Syntax } from "./syntax.ts";

/** What is gathered within one module, class or function. */
interface Body {
  scope: Scope;
  variables: Map<string, string>;
  /** Where functions are listed. A nested one stands beside the function that holds it. */
  funcs: FunctionRecord[];
  returns: string[];
  /** The names in each statement. */
  statements: string[][];
}

const bodyOf = (scope: Scope, funcs: FunctionRecord[]): Body => ({
  scope,
  variables: new Map(),
  funcs,
  returns: [],
  statements: [],
});

/** The part of a compound statement that counts as a statement of its own. */
const HEADS: Record<string, (node: Syntax) => Syntax | undefined> = {
  if_statement: (node) => fieldOf(node, "condition"),
  elif_clause: (node) => fieldOf(node, "condition"),
  while_statement: (node) => fieldOf(node, "condition"),
  for_statement: (node) => fieldOf(node, "right"),
  with_clause: (node) => node.children.find(({ type }) => type === "with_item"),
};

const SIMPLE_STATEMENT =
  /^(expression|return|raise|assert|delete|global|nonlocal|import|import_from)_statement$/;

/** The variables that an assignment sets. `self.size` counts as `size`. */
function assignedIn(target: Syntax | undefined): Syntax[] {
  if (target?.type === "identifier") return [target];
  if (target?.type === "attribute" && target.children[0]?.type === "identifier")
    return target.children.slice(-1);
  return target?.type === "pattern_list" || target?.type === "tuple_pattern"
    ? target.children.flatMap(assignedIn)
    : [];
}

class Extractor {
  readonly imports: string[] = [];
  readonly classes: ModuleRecord["classes"] = [];
  readonly declared = new Map<Syntax, Declared>();
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  visit(node: Syntax, body: Body): void {
    if (node.type === "function_definition") this.#function(node, body);
    else if (node.type === "class_definition") this.#class(node, body);
    else {
      this.#statement(node, body);
      for (const child of node.children) this.visit(child, body);
    }
  }

  #statement(node: Syntax, body: Body): void {
    const source = this.#source;
    const statement = SIMPLE_STATEMENT.test(node.type) ? node : HEADS[node.type]?.(node);
    if (statement) body.statements.push(namesIn(source, statement));
    if (node.type === "return_statement")
      body.returns.push(onOneLine(codeOf(source, node), source, node.from));
    if (node.type === "assignment") {
      const annotation = annotationOf(source, fieldOf(node, "type"), body.scope);
      for (const variable of assignedIn(fieldOf(node, "left"))) {
        const name = codeOf(source, variable);
        // A later plain assignment does not take a declared type away.
        body.variables.set(name, annotation || (body.variables.get(name) ?? ""));
      }
    }
    if (isImport(node)) {
      const { module, names } = readImport(source, node);
      const words = [...module.split("."), ...names.flatMap(({ name, alias }) => [name, alias])];
      this.imports.push(...words.filter(Boolean));
    }
  }

  #enter(node: Syntax, outer: Body, funcs: FunctionRecord[]): Body {
    const body = bodyOf(new Scope(this.#source, node, outer.scope), funcs);
    for (const statement of fieldOf(node, "body")?.children ?? []) this.visit(statement, body);
    return body;
  }

  #class(node: Syntax, outer: Body): void {
    const { variables, funcs } = this.#enter(node, outer, []);
    const name = codeOf(this.#source, fieldOf(node, "name"));
    this.classes.push({ name, variables: Object.fromEntries(variables), funcs });
    this.declared.set(node, { types: variables });
  }

  #function(node: Syntax, outer: Body): void {
    const source = this.#source;
    const parameters = (fieldOf(node, "parameters")?.children ?? []).flatMap((parameter) => {
      const annotation = annotationOf(source, fieldOf(parameter, "type"), outer.scope);
      return bindersIn(parameter).map((binder): [string, string] => [codeOf(source, binder), annotation]);
    });
    const names = parameters.map(([name]) => name);
    const returnType = annotationOf(source, fieldOf(node, "return_type"), outer.scope);
    const { variables, returns, statements } = this.#enter(node, outer, outer.funcs);
    const first = fieldOf(node, "body")?.children.find(({ type }) => type !== "comment");
    outer.funcs.push({
      name: codeOf(source, fieldOf(node, "name")),
      params: Object.fromEntries(parameters),
      ret_exprs: returns,
      params_occur: Object.fromEntries(names.map((name) => [name, occurrencesIn(statements, name)])),
      ret_type: returnType,
      variables: Object.fromEntries(variables),
      ...documentationIn(docstringOf(source, first) ?? "", names),
    });
    const annotated = parameters.filter(([name, type]) => type || !variables.has(name));
    this.declared.set(node, { types: new Map([...variables, ...annotated]), returnType });
  }
}

export function extractPython(source: string, root: Syntax): ModuleRecord {
  const extractor = new Extractor(source);
  const body = bodyOf(new Scope(source, root), []);
  extractor.visit(root, body);
  extractor.declared.set(root, { types: body.variables });
  return {
    ...sequencesOf(wordsOf(source, root, extractor.declared)),
    imports: extractor.imports,
    variables: Object.fromEntries(body.variables),
    classes: extractor.classes,
    funcs: body.funcs,
  };
}
