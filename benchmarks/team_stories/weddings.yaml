app: weddings
locale: en_US
predicates:
  Invitation:
    description: The invitation about to be sent.
    variables:
      recipient: {type: text, description: 'Who is invited, such as "Jo Park".'}
      event: {type: enum, values: [Ceremony, Reception, Rehearsal dinner], description: What they are invited to.}
      channel: {type: enum, values: [Email, Text, Paper], description: How the invitation is sent.}
      plus_one: {type: boolean, description: Whether they may bring a companion.}
      rsvp_by: {type: date, description: The deadline for replying.}
  Guest:
    description: A person on the guest list.
    key: [name]
    variables:
      name: {type: text, description: The name of the guest.}
      reply: {type: enum, values: [Attending, Declined, No answer], description: How the guest replied.}
  Deposit:
    description: The vendor deposit about to be paid.
    variables:
      vendor: {type: text, description: The business that is paid.}
      amount: {type: number, currency: USD, description: The size of the deposit.}
      refundable: {type: boolean, description: Whether the deposit can be got back.}
  Result:
    description: The outcome of the invitation or payment.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  SendInvitation:
    description: Send the invitation.
    requires: [Invitation.recipient]
    clears: [Result]
  RemoveGuest:
    description: Take a person off the guest list.
    row: Guest
  PayDeposit:
    description: Pay the vendor deposit.
    requires: [Deposit.vendor]
    clears: [Result]
