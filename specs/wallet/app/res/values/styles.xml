<resources>
  <color name="brand">#0F766E</color>
  <color name="ink">#0F172A</color>
  <color name="muted">#64748B</color>

  <style name="Wallet" parent="android:Theme.Material.Light.NoActionBar">
    <item name="android:colorAccent">@color/brand</item>
    <item name="android:statusBarColor">@color/brand</item>
    <item name="android:windowBackground">@android:color/white</item>
  </style>
  <style name="Column">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
    <item name="android:orientation">vertical</item>
  </style>
  <style name="Text">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
    <item name="android:textColor">@color/ink</item>
    <item name="android:textSize">18sp</item>
  </style>
  <style name="Text.Title">
    <item name="android:fontFamily">sans-serif-medium</item>
    <item name="android:textSize">28sp</item>
  </style>
  <style name="Text.Label">
    <item name="android:layout_marginTop">20dp</item>
    <item name="android:textColor">@color/muted</item>
    <item name="android:textSize">14sp</item>
  </style>
  <style name="Text.Field">
    <item name="android:minHeight">52dp</item>
    <item name="android:layout_marginTop">6dp</item>
    <item name="android:background">@drawable/field</item>
    <item name="android:gravity">center_vertical</item>
    <item name="android:paddingStart">16dp</item>
    <item name="android:paddingEnd">16dp</item>
  </style>
  <style name="Text.Button">
    <item name="android:minHeight">56dp</item>
    <item name="android:layout_marginTop">24dp</item>
    <item name="android:background">@drawable/button</item>
    <item name="android:textAllCaps">false</item>
    <item name="android:textColor">@android:color/white</item>
  </style>
</resources>
