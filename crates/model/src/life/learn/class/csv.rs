//! A class's results as a file for a spreadsheet.

use gridplay_words::{by_id, t};

use super::ClassView;

/// Without this mark, Excel takes the file to be in the computer's own old encoding.
const UTF8_MARK: &str = "\u{FEFF}";

pub fn write(view: &ClassView) -> Vec<u8> {
    let headings = [
        t!("csv-challenge"),
        t!("csv-rank"),
        t!("csv-name"),
        t!("csv-result"),
        t!("csv-score"),
        t!("csv-unit"),
        t!("csv-hints"),
        t!("csv-what-happened"),
    ];
    let mut records = vec![headings.map(str::to_owned)];
    for table in &view.tables {
        records.extend(table.rows.iter().map(|row| {
            let result = if row.score.is_some() { t!("csv-right") } else { t!("csv-wrong") };
            [
                as_text(&table.title),
                row.rank.map(|it| it.to_string()).unwrap_or_default(),
                as_text(&row.name),
                result.to_owned(),
                row.score.map(|it| it.to_string()).unwrap_or_default(),
                by_id!("csv-unit-{}", table.unit).to_owned(),
                row.hints.to_string(),
                row.account.clone(),
            ]
        }));
    }
    for total in &view.totals {
        let (name, rank) = (as_text(&total.name), total.rank.to_string());
        let solved = total.solved.to_string();
        records.push(
            [t!("csv-all-challenges"), &rank, &name, "", &solved, t!("csv-solved"), "", ""]
                .map(str::to_owned),
        );
        let lessons = |count: u64| {
            [t!("csv-lessons"), "", &name, "", &count.to_string(), t!("csv-done"), "", ""]
                .map(str::to_owned)
        };
        records.extend(total.lessons.map(lessons));
    }
    let fault = |text: &String| {
        ["", "", "", t!("csv-not-counted"), "", "", "", &as_text(text)].map(str::to_owned)
    };
    records.extend(view.faults.iter().map(fault));
    // Where a spreadsheet expects semicolons, only quotes keep a name with one in a single cell.
    let mut writer = ::csv::WriterBuilder::new()
        .quote_style(::csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(UTF8_MARK));
    // Writing to memory cannot fail.
    records.iter().for_each(|record| drop(writer.write_record(record)));
    writer.into_inner().unwrap_or_default()
}

/// A spreadsheet reads what does not begin with a letter as a formula, a number or a date. An
/// apostrophe makes it text.
fn as_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    if text.starts_with(char::is_alphabetic) { text } else { format!("'{text}") }
}
