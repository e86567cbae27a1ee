<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/receipt_page" style="@style/Column" android:layout_height="match_parent"
    android:padding="20dp" android:gravity="center">
  <TextView android:id="@+id/status" style="@style/Text.Title" android:gravity="center"
      android:textColor="@color/brand" android:textSize="48sp" />
  <TextView style="@style/Text.Label" android:gravity="center" android:text="Taken from your account" />
  <TextView android:id="@+id/charged" style="@style/Text.Title" android:gravity="center" />
  <Button android:id="@+id/done" style="@style/Text.Button" android:text="Done" />
</LinearLayout>
