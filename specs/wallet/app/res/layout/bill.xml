<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/bill" style="@style/Column" android:orientation="horizontal"
    android:gravity="center_vertical" android:minHeight="60dp">
  <TextView android:id="@+id/bill_name" style="@style/Text" android:layout_width="0dp"
      android:layout_weight="1" />
  <TextView android:id="@+id/bill_price" style="@style/Text" android:layout_width="wrap_content"
      android:textColor="@color/muted" />
  <Button android:id="@+id/bill_cancel" style="@android:style/Widget.Material.Button.Borderless.Colored"
      android:layout_width="wrap_content" android:layout_height="wrap_content" android:text="Cancel"
      android:textAllCaps="false" />
</LinearLayout>
