app: socialposts
locale: en_US
predicates:
  Post:
    description: The post about to be published.
    variables:
      caption: {type: text, description: 'The text of the post, such as "Hello world".'}
      audience: {type: enum, values: [Everyone, Followers, Close friends], description: Who can see the post.}
      photos: {type: number, description: The number of photos attached.}
      location: {type: text, description: The place tagged.}
      comments: {type: boolean, description: Whether comments are allowed.}
      sponsored: {type: boolean, description: Whether it carries the paid partnership label.}
  FollowRequest:
    description: A pending follow request.
    key: [username]
    variables:
      username: {type: text, description: Who asks to follow.}
      mutuals: {type: number, description: The number of mutual friends.}
  PostResult:
    description: The outcome of publishing.
    variables:
      published: {type: boolean, description: Whether the post went live.}
actions:
  Publish:
    description: Publish the post.
    requires: [Post.caption]
    clears: [PostResult]
  AcceptRequest:
    description: Accept a follow request.
    row: FollowRequest
  DenyRequest:
    description: Deny a follow request.
    row: FollowRequest
