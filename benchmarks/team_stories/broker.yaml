app: broker
locale: en_US
predicates:
  Ticket:
    description: The order ticket.
    variables:
      symbol: {type: text, description: 'The ticker, such as "IBM".'}
      shares: {type: number, description: How many shares to trade.}
      order_type: {type: enum, values: [Market, Limit], description: The kind of order.}
      limit_price: {type: number, currency: USD, description: The limit price per share.}
      commission: {type: number, currency: USD, description: The fee for the trade.}
      account: {type: enum, values: [Brokerage, IRA], description: The account that trades.}
      extended_hours: {type: boolean, description: Whether it may fill outside market hours.}
  Portfolio:
    variables:
      cash: {type: number, currency: USD, description: The cash balance.}
  OpenOrder:
    description: An order that has not filled yet.
    key: [symbol]
    variables:
      symbol: {type: text, description: The ticker of the open order.}
  TradeResult:
    variables:
      status: {type: enum, values: [Submitted, Rejected], description: What became of the order.}
actions:
  Buy: {description: Submit a buy order., requires: [Ticket.symbol, Ticket.shares], clears: [TradeResult]}
  Sell: {description: Submit a sell order., requires: [Ticket.symbol, Ticket.shares], clears: [TradeResult]}
  CancelOrder: {description: Cancel an open order., row: OpenOrder}
