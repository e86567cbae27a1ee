app: charger
locale: en_US
predicates:
  Session:
    description: The charging session about to start.
    variables:
      station: {type: text, description: The name of the charging station.}
      connector: {type: enum, values: [CCS, NACS, Type 2], description: The plug.}
      target_percent: {type: number, description: The battery percentage at which to stop.}
      price_per_kwh: {type: number, currency: USD, description: The price of one kWh.}
      power_kw: {type: number, description: The charger's power in kW.}
      duration: {type: duration, description: How long the session may last.}
      email_receipt: {type: boolean, description: Whether a receipt is emailed.}
  Wallet:
    variables:
      balance: {type: number, currency: USD, description: The prepaid balance.}
  TopUp:
    description: The top-up form.
    variables:
      amount: {type: number, currency: USD, description: The sum to add to the wallet.}
  Card:
    description: A saved payment card.
    key: [nickname]
    variables:
      nickname: {type: text, description: The card's name.}
  SessionResult:
    variables:
      started: {type: boolean, description: Whether charging started.}
actions:
  StartCharging: {description: Start the charging session., requires: [Session.station], clears: [SessionResult]}
  TopUpWallet: {description: Add money to the wallet., requires: [TopUp.amount]}
  RemoveCard: {description: Remove a saved card., row: Card}
