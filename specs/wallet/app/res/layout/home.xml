<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/home_page" style="@style/Column" android:layout_height="match_parent"
    android:padding="20dp">
  <TextView style="@style/Text.Title" android:text="Wallet" />
  <LinearLayout style="@style/Column" android:layout_marginTop="16dp" android:padding="24dp"
      android:background="@drawable/card">
    <TextView style="@style/Text" android:text="Total balance" android:textColor="#CCFBF1"
        android:textSize="14sp" />
    <TextView android:id="@+id/balance" style="@style/Text.Title" android:textSize="40sp"
        android:textColor="@android:color/white" />
  </LinearLayout>
  <Button android:id="@+id/send" style="@style/Text.Button" android:text="Send money" />
  <TextView style="@style/Text.Label" android:text="Monthly bills" />
  <ListView android:id="@+id/bills" style="@style/Column" android:layout_height="match_parent" />
</LinearLayout>
