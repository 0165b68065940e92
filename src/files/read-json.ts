import { printParseErrorCode, visit } from 'jsonc-parser';
import type { DataBuilder } from './data-builder';

function explain(code: string, found: string): string {
  if (code === 'InvalidSymbol') return `${found.slice(0, 40)} is not JSON; keys and text go in straight double quotes`;
  return code.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
}

/** JSON, with comments and trailing commas. */
export function readJson(text: string, builder: DataBuilder): void {
  visit(
    text,
    {
      onObjectBegin: (offset) => builder.open({}, offset),
      onArrayBegin: (offset) => builder.open([], offset),
      onObjectEnd: () => builder.close(),
      onArrayEnd: () => builder.close(),
      onObjectProperty: (key, offset) => builder.key(key, offset),
      onLiteralValue: (value, offset) => void builder.value(value, offset),
      // What follows a syntax error is mostly its echo.
      onError: (code, offset, length) =>
        builder.giveUp(offset, explain(printParseErrorCode(code), text.slice(offset, offset + length))),
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
}
