app: miniwob_buy_ticket
locale: en_US
targets: [monitor]
launch:
  web:
    serve: package:miniwob/html
    url: miniwob/buy-ticket.html
    inject: ../seed.js
    options: {seed: 1}
predicates:
  Ticket:
    description: A ticket on sale.
    on: {id: area}
    rows: {css: .flight}
    variables:
      cost: {type: number, currency: USD, read: {css: .buy-ticket, pattern: "Book for (.+)"}}
      duration: {type: duration, read: {css: .time-duration}}
  Episode:
    variables:                        # the count of episodes, never the page's reward
      finished: {type: boolean, read: {id: episode-id}, words: {true: "1", false: "0"}}
actions:
  Buy:
    description: Buy a ticket.
    tap: {css: .buy-ticket}
    row: Ticket
    clears: [Episode]
screens:
  Tickets:
    on: {id: area}
    shows: [Episode]
    actions: [Buy]
