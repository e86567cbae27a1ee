app: miniwob_multi_layouts
locale: en_US
targets: [monitor]
launch:
  web:
    serve: package:miniwob/html
    url: miniwob/multi-layouts.html
    inject: ../seed.js
    options: {seed: 1}
predicates:
  Movie:
    description: The movies to search for.
    on: {id: area}
    variables:                        # five layouts, none with ids: a field is known by its label
      genre:
        type: text
        description: The kind of movie, such as comedy or thriller.
        read: &genre
          css: input
          within: {css: &row "p, tr, .row, .field, .ui-entry", has: {text: ["Genre:", Genre, Movie Genre]}}
      director:
        type: text
        description: Who directed the movie.
        read: &director
          css: input
          within: {css: *row, has: {text: ["Director:", Director, Director Name]}}
      year:
        type: number
        description: The year of release.
        read: &year
          css: input
          within: {css: *row, has: {text: ["Year:", Year, Released Date]}}
  Episode:
    variables:                        # the count of episodes, never the page's reward
      finished: {type: boolean, read: {id: episode-id}, words: {true: "1", false: "0"}}
actions:
  Search:
    description: Search for movies.
    tap: {text: [Submit, Search, Go!]}
    requires: [Movie.genre, Movie.director, Movie.year]
    clears: [Episode]
screens:
  Form:
    on: {id: area}
    shows: [Episode]
    actions: [Search]
    set:
      Movie.genre: {fill: *genre}
      Movie.director: {fill: *director}
      Movie.year: {fill: *year}
