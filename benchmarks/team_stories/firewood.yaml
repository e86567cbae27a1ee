app: firewood
locale: en_US
predicates:
  Load:
    description: The firewood order about to be placed.
    variables:
      wood: {type: enum, values: [Oak, Birch, Maple, Hickory], description: The kind of wood.}
      cords: {type: number, description: The amount in cords.}
      log_length: {type: number, description: The length of the logs in inches.}
      moisture: {type: number, description: The moisture content in percent.}
      stacking: {type: boolean, description: Whether the driver stacks the wood.}
      delivery: {type: date, description: The day it is delivered.}
      total: {type: number, currency: USD, description: The price of the order.}
  Bill:
    description: A bill in the list of unpaid bills.
    key: [number]
    variables:
      number: {type: text, description: 'The bill number, such as "FW-10".'}
      amount: {type: number, currency: USD, description: The amount due.}
  Receipt:
    description: The outcome of the order or payment.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  OrderWood:
    description: Place the firewood order.
    requires: [Load.wood]
    clears: [Receipt]
  PayBill:
    description: Pay an unpaid bill.
    row: Bill
    clears: [Receipt]
