app: mortgage
locale: en_US
predicates:
  Loan:
    description: The mortgage as it stands.
    variables:
      balance: {type: number, currency: USD, description: The principal still owed.}
      next_due: {type: date, description: When the next instalment is due.}
      autopay: {type: boolean, description: Whether automatic payments are on.}
  Payment:
    description: The payment about to be made.
    variables:
      amount: {type: number, currency: USD, description: How much is paid.}
      apply_to: {type: enum, values: [Regular payment, Principal, Escrow], description: What the money goes toward.}
      account: {type: text, description: 'The bank account it is drawn from, such as "Main Checking".'}
      date: {type: date, description: The day it is paid.}
      fee: {type: number, currency: USD, description: The processing fee.}
  RateLock:
    description: The refinance rate about to be locked.
    variables:
      product: {type: enum, values: [Fixed, Adjustable], description: The kind of rate.}
      term_years: {type: number, description: The length of the loan in years.}
      rate: {type: number, description: The interest rate in percent.}
      points: {type: number, description: The discount points bought.}
      closing_costs: {type: number, currency: USD, description: The estimated closing costs.}
  Outcome:
    description: The outcome of the payment or rate lock.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  MakePayment:
    description: Submit the payment.
    requires: [Payment.amount]
    clears: [Outcome]
  LockRate:
    description: Lock the quoted refinance rate.
    clears: [Outcome]
