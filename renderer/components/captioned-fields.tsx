import type { ComponentProps, ReactElement } from 'react';
import { Captioned, Select } from './choice-controls';
import { InlineField, NumberField } from './inline-field';

export function CaptionedSelect<Id extends string>(props: Parameters<typeof Select<Id>>[0]): ReactElement {
  return (
    <Captioned caption={props.label}>
      <Select {...props} />
    </Captioned>
  );
}

export function CaptionedText(props: ComponentProps<typeof InlineField>): ReactElement {
  return (
    <Captioned caption={props.label}>
      <InlineField {...props} />
    </Captioned>
  );
}

export function CaptionedNumber(props: ComponentProps<typeof NumberField>): ReactElement {
  return (
    <Captioned caption={props.label}>
      <NumberField {...props} />
    </Captioned>
  );
}
