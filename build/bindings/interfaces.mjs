// Joins the IDL to the host classes, giving the `InterfaceModel`s of engine/script/bindings/model.ts.
import { lineage } from "./host-classes.mjs";
import { extended } from "./idl.mjs";
import { TypeTranslator } from "./types.mjs";

const HANDLER_TYPE = /^(?:On\w+)?EventHandler$/;
const REFLECTIONS = ["Reflect", "ReflectSetter", "ReflectURL", "ReflectNonNegative", "ReflectPositive", "ReflectPositiveWithFallback"];
const REFLECTED_TYPES = /^(?:DOMString|USVString|boolean|long|unsigned long|double|DOMTokenList|Element|FrozenArray)$/;
const COLLECTION_METHODS = { setlike: ["has", "add", "delete", "clear"], maplike: ["has", "get", "set", "delete", "clear"] };

/** Gives the interfaces with every parent before its descendants, and the dictionaries that they use. */
export function buildModel(idl, classes) {
  const classOf = (name) => [name, name[0].toUpperCase() + name.slice(1)].map((each) => classes.get(each)).find((each) => each?.isExported);
  const isPlatformClass = (name) => lineage(classes, name).at(-1)?.name === "PlatformObject";
  const isImplemented = (name) =>
    idl.get(name)?.node.type === "interface" ? isPlatformClass(name) && classes.get(name).isExported : hasStatics(name);
  const hasStatics = (name) => ["namespace", "callback interface"].includes(idl.get(name)?.node.type) && classOf(name) !== undefined;
  const parentOf = (name) => {
    const parent = idl.get(name).node.inheritance;
    return !idl.has(parent) ? null : isImplemented(parent) ? parent : parentOf(parent);
  };
  const names = [...idl.keys()].filter((name) => isImplemented(name) || name === "NodeFilter").sort();
  const descend = (parent) => names.filter((name) => parentOf(name) === parent).flatMap((name) => [name, ...descend(name)]);

  const types = new TypeTranslator(idl, isImplemented);
  const interfaces = descend(null).map((name) => {
    const hosts = lineage(classes, classOf(name)?.name);
    return {
      name,
      hostClass: hosts[0],
      parent: parentOf(name),
      descendants: descend(name).length,
      model: modelOf(idl, name, hosts, types),
    };
  });
  return { interfaces, dictionaries: types.dictionaries };
}

function modelOf(idl, name, hosts, types) {
  const { node, members } = idl.get(name);
  const host = {
    has: (member, kind = "members") => hosts.some((each) => each[kind].has(member)),
    canSet: (member) => hosts.find((each) => each.members.has(member))?.members.get(member) ?? false,
    isEventTarget: hosts.some((each) => each.name === "EventTarget"),
    hasAttributes: hosts.some((each) => each.members.has("setAttr")),
  };
  const isNamespace = node.type === "namespace";
  const constructors = members.filter((member) => member.type === "constructor");
  const factory = node.extAttrs.find((each) => each.name === "LegacyFactoryFunction");
  const iterable = members.find((member) => ["iterable", "setlike", "maplike"].includes(member.type) && !member.async);
  return {
    kind: isNamespace
      ? "namespace"
      : extended(node, "LegacyNoInterfaceObject")
        ? "hidden"
        : node.type === "interface"
          ? "interface"
          : "constants",
    exposed: exposureOf(node),
    isGlobal: flag(extended(node, "Global")),
    aliases: extended(node, "LegacyWindowAlias") && [extended(node, "LegacyWindowAlias")].flat(),
    constants: Object.fromEntries(members.filter(({ type }) => type === "const").map((each) => [each.name, Number(each.value.value)])),
    iteration: iterable && (iterable.type !== "iterable" ? iterable.type : iterable.idlType.length === 2 ? "pairs" : "values"),
    exotic: exoticOf(idl, name, host, types),
    members: [
      ...constructorsOf(constructors, types),
      ...(factory && host.has(`construct${factory.rhs.value}`, "statics")
        ? [callable("factory", factory.rhs.value, [factory], types)]
        : []),
      ...attributesOf(members, host, types, isNamespace),
      ...operationsOf(members, host, types, isNamespace),
      ...(iterable && host.has("backing") ? collectionMembers(iterable, members, host, types) : []),
    ],
  };
}

const flag = (value) => (value ? true : undefined);

function exposureOf(node) {
  const globals = [extended(node, "Exposed") ?? (node.parent && extended(node.parent, "Exposed")) ?? "*"].flat();
  const [inWindow, inWorker] = [/^(?:\*|Window)$/, /^(?:\*|Worker|DedicatedWorker|SharedWorker)$/].map((pattern) =>
    globals.some((each) => pattern.test(each)),
  );
  return inWindow === inWorker ? undefined : inWindow ? "window" : "worker";
}

function callable(kind, name, nodes, types) {
  return { kind, name, overloads: nodes.map((node) => node.arguments.map((argument) => types.argument(argument))) };
}

function constructorsOf(nodes, types) {
  if (nodes.length === 0) return [];
  return [callable(extended(nodes[0], "HTMLConstructor") ? "html-constructor" : "constructor", "constructor", nodes, types)];
}

function commonFlags(member, isNamespace) {
  return {
    isStatic: flag(member.special === "static" || isNamespace),
    exposed: exposureOf(member),
    reacts: flag(extended(member, "CEReactions")),
    isUnforgeable: flag(extended(member, "LegacyUnforgeable")),
    isUnscopable: flag(extended(member, "Unscopable")),
    returnsPromise: flag(member.idlType?.generic === "Promise"),
  };
}

function attributesOf(members, host, types, isNamespace) {
  const attributes = new Map(members.filter(({ type }) => type === "attribute").map((member) => [member.name, member]));
  return [...attributes.values()].flatMap((member) => {
    const { name, idlType } = member;
    const flags = commonFlags(member, isNamespace);
    const hasGetter = host.has(name, flags.isStatic ? "statics" : "members");
    if (HANDLER_TYPE.test(idlType.idlType) && host.isEventTarget && !hasGetter) return [{ kind: "handler", name }];
    const reflection = host.hasAttributes && !host.canSet(name) ? reflectionOf(member) : undefined;
    if (!hasGetter && (!reflection || reflection.how === "ReflectSetter")) return [];
    const attribute = {
      kind: "attribute",
      name,
      ...flags,
      type: member.readonly ? undefined : types.translate(idlType, member),
      forwardsTo: extended(member, "PutForwards"),
      isReplaceable: flag(extended(member, "Replaceable")),
      isObservable: flag(idlType.generic === "ObservableArray"),
      hasGetter: flag(hasGetter),
      hasSetter: flag(host.canSet(name)),
      reflection,
    };
    return member.special === "stringifier" ? [attribute, { ...flags, kind: "stringifier", name: "toString", source: name }] : [attribute];
  });
}

function reflectionOf(member) {
  const how = REFLECTIONS.find((each) => extended(member, each));
  const plainType = (type) => (type.union ? plainType(type.idlType.at(-1)) : type.generic || type.idlType);
  const type = plainType(member.idlType);
  if (!how || !REFLECTED_TYPES.test(type)) return undefined;
  const given = extended(member, how);
  const attribute = given === true ? member.name.toLowerCase() : given;
  return {
    how,
    attribute,
    type,
    nullable: flag(member.idlType.nullable),
    default: extended(member, "ReflectDefault"),
    range: extended(member, "ReflectRange"),
  };
}

function operationsOf(members, host, types, isNamespace) {
  const groups = new Map();
  for (const member of members.filter(({ type }) => type === "operation")) {
    const name = member.name || (member.special === "stringifier" ? "toString" : "");
    const key = `${member.special === "static"} ${name}`;
    if (name) groups.set(key, { name, nodes: [...(groups.get(key)?.nodes ?? []), member] });
  }
  return [...groups.values()].flatMap(({ name, nodes }) => {
    const flags = commonFlags(nodes[0], isNamespace);
    const isVoid = nodes.every(({ idlType }) => idlType?.idlType === "undefined");
    if (host.has(name, flags.isStatic ? "statics" : "members"))
      return [{ ...callable("operation", name, nodes, types), ...flags, isVoid: flag(isVoid) }];
    return extended(nodes[0], "Default") ? [{ kind: "to-json", name }] : [];
  });
}

function collectionMembers(declaration, members, host, types) {
  const [key, value] = declaration.idlType.map((type) => ({ type: types.translate(type) }));
  const names = COLLECTION_METHODS[declaration.type].filter((name) => !declaration.readonly || name === "has" || name === "get");
  const isDeclared = (name) => members.some((member) => member.name === name) && host.has(name);
  const overloadsOf = (name) => [name === "clear" ? [] : name === "set" ? [key, value] : [key]];
  const methods = names.filter((name) => !isDeclared(name)).map((name) => ({ kind: "collection", name, overloads: overloadsOf(name) }));
  return [{ kind: "collection-size", name: "size" }, ...methods];
}

// https://webidl.spec.whatwg.org/#js-legacy-platform-objects
function exoticOf(idl, name, host, types) {
  const chain = [];
  for (let at = idl.get(name); at; at = idl.get(at.node.inheritance)) chain.push(at);
  // A Proxy would slow down the two objects that scripts use most. They get real accessors instead.
  if (chain.some(({ node }) => node.name === "Window" || node.name === "Document")) return undefined;
  const special = (kind, isIndexed) =>
    chain
      .flatMap(({ members }) => members)
      .find((each) => each.special === kind && (each.arguments[0].idlType.idlType === "unsigned long") === isIndexed);
  const valueType = (setter) => setter && types.argument(setter.arguments[1]).type;
  const indexed = special("getter", true) && host.has("item") && host.has("length");
  const named = special("getter", false) && host.has("getNamed");
  if (!indexed && !named) return undefined;
  return {
    indexed: flag(indexed),
    named: flag(named),
    indexedValue: host.has("setIndexed") ? valueType(special("setter", true)) : undefined,
    namedValue: host.has("setNamed") ? valueType(special("setter", false)) : undefined,
    deletes: flag(host.has("deleteNamed")),
    overrides: flag(chain.some(({ node }) => extended(node, "LegacyOverrideBuiltIns"))),
    hidesNames: flag(chain.some(({ node }) => extended(node, "LegacyUnenumerableNamedProperties"))),
  };
}
