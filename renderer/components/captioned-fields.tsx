import type { ComponentProps, ReactElement } from 'react';
import { Captioned, Segmented, Select } from './choice-controls';
import { InlineField, NumberField } from './inline-field';

/** The caption is the control's label, unless it is given another. */
type WithCaption<Props> = Props & { caption?: string };

export function CaptionedSelect<Id extends string>(
  props: WithCaption<ComponentProps<typeof Select<Id>>>,
): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <Select {...props} />
    </Captioned>
  );
}

export function CaptionedSegments<Id extends string>(
  props: WithCaption<ComponentProps<typeof Segmented<Id>>>,
): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <Segmented {...props} />
    </Captioned>
  );
}

export function CaptionedText(props: WithCaption<ComponentProps<typeof InlineField>>): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <InlineField {...props} />
    </Captioned>
  );
}

export function CaptionedNumber(props: WithCaption<ComponentProps<typeof NumberField>>): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <NumberField {...props} />
    </Captioned>
  );
}
