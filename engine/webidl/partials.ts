/** Copies a partial's members to the class that it extends. */
export function applyPartial(partial: { prototype: object }): void {
  const target = Object.getPrototypeOf(partial) as { prototype: object };
  const { constructor: _constructor, ...members } = Object.getOwnPropertyDescriptors(partial.prototype);
  const {
    name: _name,
    length: _length,
    prototype: _prototype,
    ...statics
  }: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(partial);
  Object.defineProperties(target.prototype, members);
  Object.defineProperties(target, statics);
}
