package dev.kickturn.classlib.internal.java.text;

import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How many digits a number is shown with, and how it is rounded to them. */
public abstract class KNumberFormat extends KFormat {
  int fewestWhole;
  int mostWhole;
  int fewestDecimals;
  int mostDecimals;
  boolean groups;

  /** Null stands for half even, so that a plugin that sets none does not pay for the enum. */
  @Nullable RoundingMode rounding;

  KNumberFormat(KDecimalFormatSymbols symbols) {
    super(symbols);
  }

  public static KNumberFormat getInstance() {
    return new KDecimalFormat();
  }

  public static KNumberFormat getInstance(Locale locale) {
    return getInstance();
  }

  public static KNumberFormat getNumberInstance() {
    return getInstance();
  }

  public static KNumberFormat getNumberInstance(Locale locale) {
    return getInstance();
  }

  public static KNumberFormat getIntegerInstance() {
    return new KDecimalFormat("#,##0");
  }

  public static KNumberFormat getIntegerInstance(Locale locale) {
    return getIntegerInstance();
  }

  public static KNumberFormat getPercentInstance() {
    return new KDecimalFormat("#,##0%");
  }

  public static KNumberFormat getPercentInstance(Locale locale) {
    return getPercentInstance();
  }

  public abstract String format(double number);

  public abstract String format(long number);

  public boolean isGroupingUsed() {
    return groups;
  }

  public void setGroupingUsed(boolean used) {
    groups = used;
  }

  public int getMinimumIntegerDigits() {
    return fewestWhole;
  }

  public void setMinimumIntegerDigits(int count) {
    fewestWhole = Math.max(0, count);
    mostWhole = Math.max(mostWhole, fewestWhole);
  }

  public int getMaximumIntegerDigits() {
    return mostWhole;
  }

  public void setMaximumIntegerDigits(int count) {
    mostWhole = Math.max(0, count);
    fewestWhole = Math.min(fewestWhole, mostWhole);
  }

  public int getMinimumFractionDigits() {
    return fewestDecimals;
  }

  public void setMinimumFractionDigits(int count) {
    fewestDecimals = Math.max(0, count);
    mostDecimals = Math.max(mostDecimals, fewestDecimals);
  }

  public int getMaximumFractionDigits() {
    return mostDecimals;
  }

  public void setMaximumFractionDigits(int count) {
    mostDecimals = Math.max(0, count);
    fewestDecimals = Math.min(fewestDecimals, mostDecimals);
  }

  public RoundingMode getRoundingMode() {
    return rounding == null ? RoundingMode.HALF_EVEN : rounding;
  }

  public void setRoundingMode(RoundingMode mode) {
    rounding = Objects.requireNonNull(mode);
  }
}
