// Validates requests and their responses against the OpenAPI document.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";

/** What the response `Other` allows on any route. */
const ANYWHERE = [413, 429, 503];

/** A copy in which an object may have no field but those that are documented. */
function closed(node, isValue = false) {
  if (Array.isArray(node)) return node.map((item) => closed(item));
  if (typeof node !== "object" || node === null) return node;
  const copy = {};
  for (const [key, child] of Object.entries(node)) {
    copy[key] =
      key === "properties"
        ? Object.fromEntries(Object.entries(child).map(([name, of]) => [name, closed(of, true)]))
        : closed(child, key === "schema" || key === "items");
  }
  const listsFields = ["properties", "$ref", "allOf", "anyOf", "oneOf"].some((key) => key in node);
  if (isValue && listsFields) copy.unevaluatedProperties = false;
  return copy;
}

export class OpenApi {
  #document;
  #ajv = new Ajv({ strict: false, validateFormats: false });
  #succeeded = new Set();

  constructor(document) {
    this.#document = closed(document);
    this.#ajv.addSchema(this.#document, "api");
    this.operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        name: `${method.toUpperCase()} ${path}`,
        pointer: `#/paths/${path.replaceAll("/", "~1")}/${method}`,
      })),
    );
  }

  /** The operations that have not yet given an answer other than an error. */
  get untried() {
    return this.operations.map(({ name }) => name).filter((name) => !this.#succeeded.has(name));
  }

  /** `answer` is as a `Client` returns it. A request is validated only if it succeeded. */
  check(method, target, sent, { status, headers, body, text }) {
    const { pathname, searchParams } = new URL(target, "http://parlor");
    const operation = this.#find(`${method} ${pathname}`);
    const { name, pointer, responses } = operation;
    assert.ok(status in responses || ANYWHERE.includes(status), `${name} gave ${status}: ${text}`);

    const listed = status in responses ? status : "default";
    const at = responses[listed].$ref ?? `${pointer}/responses/${listed}`;
    const { content = {}, description } = this.#at(at);
    if (text) {
      const type = headers["content-type"].split(";")[0];
      assert.ok(type in content, `${name} gave ${status} as ${type}`);
      this.#conform(`the ${status} of ${name}`, at, type, type === "text/plain" ? text : body);
    }
    if (status >= 400) {
      assert.ok(description.split(/\W+/).includes(body.code), `${name} gave the code ${body.code}`);
    } else {
      this.#checkRequest(operation, searchParams, sent);
      this.#succeeded.add(name);
    }
  }

  #checkRequest({ name, pointer, parameters = [], requestBody }, query, sent) {
    const known = parameters.map((given) => (given.$ref ? this.#at(given.$ref) : given).name);
    for (const key of query.keys()) assert.ok(known.includes(key), `${name} takes no ${key}`);
    if (sent === undefined) return assert.ok(!requestBody?.required, `${name} needs no body`);
    assert.ok(requestBody, `${name} takes no body`);
    if (typeof sent === "object" && !Buffer.isBuffer(sent))
      this.#conform(`the body of ${name}`, `${pointer}/requestBody`, "application/json", sent);
  }

  #conform(what, holder, type, value) {
    const validate = this.#ajv.getSchema(`api${holder}/content/${type.replace("/", "~1")}/schema`);
    if (!validate(value)) assert.fail(`${what}: ${JSON.stringify(validate.errors, null, 1)}`);
  }

  #find(request) {
    const fits = ({ name }) => new RegExp(`^${name.replace(/{\w+}/g, "[^/]+")}$`).test(request);
    const found =
      this.operations.find(({ name }) => name === request) ?? this.operations.find(fits);
    assert.ok(found, `${request} is not documented`);
    return found;
  }

  #at(pointer) {
    const keys = pointer.split("/").slice(1);
    return keys.reduce((node, key) => node[key.replaceAll("~1", "/")], this.#document);
  }
}
