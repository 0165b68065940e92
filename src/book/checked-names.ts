import type { BookDefinition, Duration } from '../model/definitions';
import type { OutputOf } from '../model/input/schema';
import type { outcomeForms, stepForms } from './schema/steps';

type At<Owner, Key extends string> = Owner extends unknown
  ? Key extends keyof Owner
    ? NonNullable<Owner[Key]>
    : never
  : never;
type Keys<Table> = Table extends unknown ? `${keyof Table & (string | number)}` : never;
type Values<Table> = Table extends unknown ? Table[keyof Table] : never;
// The templates make an error list the names themselves, and not the types that they came from.
type NamesIn<Book, Section extends string> = `${Keys<At<Book, Section>>}`;
type Supplies<Book> = `${NamesIn<Book, 'items'> | Keys<At<Values<At<Book, 'items'>>, 'provides'>>}`;

/** The names that a book defines, by what a schema says that a name refers to. Any other name may be any text. */
interface Names<Book> {
  item: NamesIn<Book, 'items'>;
  supply: Supplies<Book>;
  skill: NamesIn<Book, 'skills'>;
  modifier: NamesIn<Book, 'modifiers'>;
  element: NamesIn<Book, 'elements'>;
  resource: NamesIn<Book, 'resources'>;
  need: NamesIn<Book, 'needs'>;
  task: NamesIn<Book, 'tasks'>;
  kind: `${NamesIn<Book, 'elements' | 'resources' | 'items'> | 'site'}`;
}
type Named<Book, Of> = Of extends keyof Names<Book> ? Names<Book>[Of] : string;

type AllForms = (typeof stepForms | typeof outcomeForms)[number];
type AllFields = Values<AllForms>['fields'];

type RuleOf<Field> = Field extends { shape: { of: infer Of } }
  ? { name: Of }
  : Field extends { shape: { keys: infer Of } }
    ? { keys: Of }
    : Field extends { shape: { type: 'duration' } }
      ? { value: Duration }
      : OutputOf<Field> extends readonly unknown[]
        ? 'steps'
        : { value: OutputOf<Field> };

/** What each field of a step or an outcome may hold. It does not depend on the book, so it is worked out once. */
type Rules = { [Field in Keys<AllFields>]: RuleOf<At<AllFields, Field>> };

/** The fields of a book's entries that hold a name. */
interface EntryFields<Book> {
  then: NamesIn<Book, 'modifiers'>;
  task: NamesIn<Book, 'tasks'>;
  into: NamesIn<Book, 'items'>;
}

/** A plain `string` could be anything, so it is left to the check at run time. */
type Among<Given, Valid> = string extends Given ? Given : Given extends Valid | undefined ? Given : Valid;

type KeysAmong<Table, Valid> = string extends keyof Table
  ? Table
  : [Exclude<Keys<Table>, Valid>] extends [never]
    ? Table
    : { readonly [Name in keyof Table]: `${Name & string}` extends Valid ? Table[Name] : { unknownName: Name } };

type CheckedSteps<List, Book> = { readonly [Index in keyof List]: CheckedStep<List[Index], Book> };

type BuiltIn = Keys<AllForms>;

type CheckedStep<Step, Book> = Step extends unknown
  ? string extends keyof Step
    ? Step
    : [keyof Step & BuiltIn] extends [never]
      ? Step
      : { readonly [Field in keyof Step]: CheckedStepField<Field, Step[Field], Book> }
  : never;

type CheckedStepField<Field, Given, Book> = Field extends keyof Rules
  ? Rules[Field] extends { name: infer Of }
    ? Among<Given, Named<Book, Of>>
    : Rules[Field] extends { value: infer Value }
      ? Among<Given, Value>
      : Rules[Field] extends { keys: infer Of }
        ? KeysAmong<Given, Named<Book, Of>>
        : CheckedSteps<Given, Book>
  : { unknownField: Field } | undefined;

type CheckedEntry<Entry, Model, Book> = {
  readonly [Field in keyof Entry]: Field extends keyof Model
    ? CheckedEntryField<Field, Entry[Field], Model[Field], Book>
    : { unknownField: Field } | undefined;
};

type CheckedEntryField<Field, Given, Model, Book> = Field extends 'steps' | 'outcomes' | 'requires'
  ? CheckedSteps<Given, Book>
  : Field extends keyof EntryFields<Book>
    ? Among<Given, EntryFields<Book>[Field]>
    : Field extends 'spoils' | 'respawn'
      ? CheckedEntry<Given, NonNullable<Model>, Book>
      : Field extends 'stores'
        ? { readonly [Index in keyof Given]: Among<Given[Index], Supplies<Book>> }
        : Field extends 'yields'
          ? KeysAmong<Given, NamesIn<Book, 'items'>>
          : Given;

type CheckedSection<Table, Model, Book> = { readonly [Name in keyof Table]: CheckedEntry<Table[Name], Model, Book> };

/** The book's own type, with each wrong name replaced by the names that would be right there. */
type Corrected<Book> = {
  readonly [Section in keyof Book]: Section extends keyof BookDefinition
    ? CheckedSection<Book[Section], Values<NonNullable<BookDefinition[Section]>>, Book>
    : { unknownSection: Section };
};

/** Accepts a book whose literal names are all defined in it. Otherwise the compiler points at the one that is not. */
export type WithCheckedNames<Book> = (Book & Verdict<Book>) | NoInfer<Corrected<Book>>;

type Verdict<Book> = string extends keyof Book ? unknown : [Book] extends [Corrected<Book>] ? unknown : never;
