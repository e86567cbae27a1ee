app: forum
predicates:
  BottomBar:
    variables:
      selected_tab: {type: enum, values: [Home, Groups, Settings]}
  SideMenu:
    variables:
      option: {type: enum, values: [Settings, Drafts, Spam]}
  SearchBox:
    variables:
      search_query: {type: text}
  GroupDetails:
    variables:
      group_name: {type: text}
      is_joined: {type: boolean}
  PostEditor:
    variables:
      post_text: {type: text}
  DisplaySettings:
    variables:
      dark_theme_enabled: {type: boolean}
      subtitle_language: {type: text}
