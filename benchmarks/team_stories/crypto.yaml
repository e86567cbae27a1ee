app: crypto
locale: en_US
predicates:
  Withdrawal:
    description: The withdrawal being prepared.
    variables:
      asset: {type: enum, values: [BTC, ETH, USDC], description: The coin to withdraw.}
      amount: {type: number, description: How many coins.}
      address_label: {type: text, description: The saved address that it goes to.}
      network_fee: {type: number, currency: USD, description: The network fee.}
      priority: {type: enum, values: [Slow, Normal, Fast], description: The transaction speed.}
  Security:
    description: The account's security settings.
    variables:
      two_factor: {type: boolean, description: Whether two-factor authentication is on.}
  Address:
    description: A saved address in the address book.
    key: [label]
    variables:
      label: {type: text, description: Its label.}
      whitelisted: {type: boolean, description: Whether it is whitelisted.}
  Result:
    description: What happened to the withdrawal.
    variables:
      accepted: {type: boolean, description: Whether the withdrawal was accepted.}
actions:
  Withdraw:
    description: Withdraw the coins.
    requires: [Withdrawal.asset, Withdrawal.amount, Withdrawal.address_label]
    clears: [Result]
  RemoveAddress:
    description: Remove a saved address.
    row: Address
