export interface LoyaltyCheck {
  name: string;
  loyalty: number;
  /** On 2d6. */
  rolled: number;
}

export function isLoyal({ rolled, loyalty }: LoyaltyCheck): boolean {
  return rolled <= loyalty;
}

export function loyaltyText(check: LoyaltyCheck): string {
  const { name, rolled, loyalty } = check;
  return `${name} ${isLoyal(check) ? 'stayed' : 'left'} (${rolled} on 2d6, against loyalty ${loyalty}).`;
}
