app: music
predicates:
  Player:
    description: A library of songs
    variables:
      track: {type: text, description: Name of the song}
      artist: {type: text, description: Who performs it}
      device: {type: enum, values: [Living room, Kitchen, Patio], description: The speaker to play on}
actions:
  PlayMedia: {description: Play the music, requires: [Player.track]}
