package dev.kickturn.classlib.internal.java.text;

import java.util.Locale;

/** The symbols, of which only the currency's differ between the locales that there are. */
public class KDecimalFormatSymbols {
  private final String country;
  private char decimalSeparator = '.';
  private char groupingSeparator = ',';

  public KDecimalFormatSymbols() {
    country = "";
  }

  public KDecimalFormatSymbols(Locale locale) {
    country = locale.getCountry();
  }

  public static KDecimalFormatSymbols getInstance() {
    return new KDecimalFormatSymbols();
  }

  public static KDecimalFormatSymbols getInstance(Locale locale) {
    return new KDecimalFormatSymbols(locale);
  }

  public char getDecimalSeparator() {
    return decimalSeparator;
  }

  public void setDecimalSeparator(char separator) {
    decimalSeparator = separator;
  }

  public char getGroupingSeparator() {
    return groupingSeparator;
  }

  public void setGroupingSeparator(char separator) {
    groupingSeparator = separator;
  }

  public String getCurrencySymbol() {
    return country.isEmpty() ? "¤" : country.equals("GB") ? "£" : "$";
  }

  public String getInternationalCurrencySymbol() {
    return country.isEmpty() ? "XXX" : country.equals("GB") ? "GBP" : country + "D";
  }
}
