<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/confirm_dialog" style="@style/Column" android:padding="24dp">
  <TextView android:id="@+id/confirm_amount" style="@style/Text.Title" android:textSize="40sp" />
  <TextView style="@style/Text.Label" android:text="To" />
  <TextView android:id="@+id/confirm_payee" style="@style/Text" />
  <TextView style="@style/Text.Label" android:text="From" />
  <TextView android:id="@+id/confirm_account" style="@style/Text" />
  <TextView style="@style/Text.Label" android:text="On" />
  <TextView android:id="@+id/confirm_date" style="@style/Text" />
</LinearLayout>
