app: translation
locale: en_US
predicates:
  Job:
    description: The translation job about to be ordered.
    variables:
      document: {type: text, description: 'The file to translate, such as "notes.docx".'}
      source: {type: enum, values: [English, German, Spanish, Japanese, French], description: The language it is written in.}
      target: {type: enum, values: [English, German, Spanish, Japanese, French], description: The language to translate into.}
      words: {type: number, description: The word count.}
      certified: {type: boolean, description: Whether the translation is certified.}
      due: {type: date, description: The day it will be delivered.}
      rate: {type: number, currency: USD, description: The price per word.}
      total: {type: number, currency: USD, description: The price of the whole job.}
  Delivery:
    description: The finished translation about to be accepted.
    variables:
      translator: {type: text, description: Who translated it.}
      rating: {type: number, description: The stars given to the translator.}
      bonus: {type: number, currency: USD, description: An extra payment to the translator.}
      open_comments: {type: number, description: Review comments not yet resolved.}
  Outcome:
    description: The outcome of the order or acceptance.
    variables:
      ok: {type: boolean, description: Whether it succeeded.}
actions:
  OrderTranslation:
    description: Place the translation order.
    clears: [Outcome]
  AcceptDelivery:
    description: Accept the finished translation and release payment.
    clears: [Outcome]
