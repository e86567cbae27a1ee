app: royalties
locale: en_US
predicates:
  Account:
    description: The artist's royalty account as it is now.
    variables:
      balance: {type: number, currency: USD, description: The royalties available to withdraw.}
      tax_form: {type: boolean, description: Whether a tax form is on file.}
  Payout:
    description: The payout about to be requested.
    variables:
      amount: {type: number, currency: USD, description: The amount to withdraw.}
      method: {type: enum, values: [Bank transfer, PayPal, Check], description: How the money is paid.}
      fee: {type: number, currency: USD, description: The payout fee.}
      arrives: {type: date, description: The day the money arrives.}
  Split:
    description: The royalty split about to be saved.
    variables:
      track: {type: text, description: The title of the track.}
      collaborator: {type: text, description: Who gets the share.}
      percent: {type: number, description: The collaborator's share in percent.}
      role: {type: enum, values: [Producer, Songwriter, Vocalist], description: What the collaborator did.}
  Result:
    description: The outcome of the payout or the split.
    variables:
      ok: {type: boolean, description: Whether it succeeded.}
actions:
  Withdraw:
    description: Request the payout.
    clears: [Result]
  SaveSplit:
    description: Save the royalty split.
    requires: [Split.track]
    clears: [Result]
