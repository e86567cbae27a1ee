app: videostore
locale: en_US
predicates:
  Movie:
    description: The movie on the checkout screen.
    variables:
      title: {type: text, description: 'The movie title, such as "Vertigo".'}
      quality: {type: enum, values: [SD, HD, UHD], description: The picture quality.}
      rent_price: {type: number, currency: USD, description: The price to rent it.}
      buy_price: {type: number, currency: USD, description: The price to own it.}
      age_rating: {type: enum, values: [G, PG, PG-13, R], description: The age rating.}
      runtime: {type: duration, description: How long the movie is.}
      audio: {type: text, description: The audio language.}
      subtitles: {type: boolean, description: Whether subtitles are on.}
  Watchlist:
    description: A movie on the watchlist.
    key: [title]
    variables:
      title: {type: text, description: The title of the watchlist entry.}
      watched: {type: boolean, description: Whether it has been watched.}
  Order:
    description: The outcome of renting or buying.
    variables:
      complete: {type: boolean, description: Whether the order completed.}
actions:
  Rent:
    description: Rent the movie.
    requires: [Movie.title]
    clears: [Order]
  Buy:
    description: Buy the movie to keep.
    requires: [Movie.title]
    clears: [Order]
  RemoveFromWatchlist:
    description: Remove a movie from the watchlist.
    row: Watchlist
