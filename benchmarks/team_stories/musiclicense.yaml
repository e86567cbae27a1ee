app: musiclicense
locale: en_US
predicates:
  License:
    description: The music license about to be bought.
    variables:
      track: {type: text, description: 'The title of the track, such as "Open Road".'}
      usage: {type: enum, values: [Social media, Broadcast, Film, Video game], description: What the track is licensed for.}
      territory: {type: enum, values: [North America, Europe, Worldwide], description: Where it may be used.}
      years: {type: number, description: How many years the license lasts.}
      price: {type: number, currency: USD, description: The price of the license.}
      stems: {type: boolean, description: Whether the separate stems are included.}
      starts: {type: date, description: The day the license starts.}
  Commission:
    description: The custom piece about to be commissioned.
    variables:
      composer: {type: text, description: Who writes the piece.}
      seconds: {type: number, description: The length of the piece in seconds.}
      revisions: {type: number, description: How many revisions are included.}
      quote: {type: number, currency: USD, description: The composer's quote for the work.}
      deposit: {type: number, currency: USD, description: The deposit paid up front.}
      due: {type: date, description: The day the piece is delivered.}
      vocals: {type: boolean, description: Whether it has vocals.}
  Checkout:
    description: The outcome of the purchase or commission.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  BuyLicense:
    description: Buy the license for the track.
    requires: [License.track]
    clears: [Checkout]
  CommissionPiece:
    description: Commission a custom piece from a composer.
    clears: [Checkout]
