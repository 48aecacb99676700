type Tags = 'type' | 'subtype' | 'sessionUpdate' | 'role';
type KeysOf<T> = T extends unknown ? keyof T : never;

/** The field that tells the variants of `Ours` apart, if it has variants. */
type TagOf<Ours> = { [Tag in Tags]: [Extract<Ours, Record<Tag, '?'>>] extends [never] ? never : Tag }[Tags];

/** The SDK's members with this tag. A member may have several tags, an optional one, or an enum's. */
type Tagged<Sdk, Tag extends string, Name> = Sdk extends unknown
  ? Tag extends keyof Sdk
    ? Name extends `${Sdk[Tag] & string}`
      ? Sdk
      : never
    : never
  : never;

type FieldOf<Sdk, Key> = Sdk extends unknown ? (Key extends keyof Sdk ? Sdk[Key] : undefined) : never;

type FieldMisfits<Sdk, Ours, Path extends string, Skip = never> = {
  [Key in Exclude<keyof Ours, Skip> & string]: Key extends KeysOf<Sdk>
    ? Misfits<FieldOf<Sdk, Key>, Ours[Key], `${Path}.${Key}`>
    : `${Path}.${Key} is not in the SDK`;
}[Exclude<keyof Ours, Skip> & string];

type VariantMisfits<Sdk, Ours, Tag extends string, Path extends string> =
  Ours extends Record<Tag, infer Name extends string>
    ? Name extends '?'
      ? never
      : [Tagged<Sdk, Tag, Name>] extends [never]
        ? `${Path}:${Name} is not in the SDK`
        : FieldMisfits<Tagged<Sdk, Tag, Name>, Ours, `${Path}:${Name}`, Tag>
    : never;

type List = readonly unknown[];
type Primitive = string | number | boolean;

type PresentMisfits<Sdk, Ours, Path extends string> =
  | ([Extract<Sdk, Primitive>] extends [Ours] ? never : `${Path} has another type`)
  | ([Extract<Sdk, List>] extends [never]
      ? never
      : [Extract<Ours, List>] extends [never]
        ? `${Path} can be a list`
        : Misfits<Extract<Sdk, List>[number], Extract<Ours, List>[number], `${Path}[]`>)
  | ObjectMisfits<Exclude<Sdk, Primitive | List>, Exclude<Ours, Primitive | List>, Path>;

type ObjectMisfits<Sdk, Ours, Path extends string> = [Sdk] extends [never]
  ? never
  : [Ours] extends [never]
    ? `${Path} can be an object`
    : [TagOf<Ours>] extends [never]
      ? FieldMisfits<Sdk, Ours, Path>
      : VariantMisfits<Sdk, Ours, TagOf<Ours>, Path>;

/**
 * Every place where the SDK's type is not assignable to the one that an adapter reads, as a union of sentences. Plain
 * assignability would prove little, since an adapter takes any variant that it does not list and any missing optional
 * field. This also names the variants and fields that the adapter reads and the SDK does not have.
 */
export type Misfits<Sdk, Ours, Path extends string = ''> = unknown extends Ours
  ? never
  : unknown extends Sdk
    ? undefined extends Ours
      ? never
      : `${Path} is untyped in the SDK`
    : | (undefined extends Ours ? never : [Sdk & (null | undefined)] extends [never] ? never : `${Path} can be missing`)
      | PresentMisfits<NonNullable<Sdk>, NonNullable<Ours>, Path>;

/** `fits<Sdk>()(shape)()` compiles only when there is no misfit. The error names the ones that there are. */
export declare function fits<Sdk>(): <Ours>(
  shape: (value: unknown, name: string) => Ours,
) => [Misfits<Sdk, Ours>] extends [never] ? () => void : Misfits<Sdk, Ours> extends infer Misfit ? Misfit : never;
