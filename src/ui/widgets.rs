//! Real HTML controls, each with its label. They show values and emit what people ask for.

use gridplay_words::t;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::icons;
use crate::browser::dom::window;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<&'static str>,
    /// What is written on it.
    word: Option<&'a str>,
    class: Option<&'static str>,
    is_enabled: bool,
    is_pressed: Option<bool>,
    /// The most clicks in quick succession that it heeds.
    max_clicks: i32,
}

impl<'a> Button<'a> {
    pub fn text(label: &'a str) -> Self {
        Self {
            label,
            icon: None,
            word: Some(label),
            class: None,
            is_enabled: true,
            is_pressed: None,
            max_clicks: i32::MAX,
        }
    }

    /// The label is a tooltip, and the name that a screen reader says.
    pub fn icon(icon: &'static str, label: &'a str) -> Self {
        Self { word: None, class: Some("plain"), ..Self::text(label).with_icon(icon) }
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows `word`, which must be part of the label.
    pub fn with_word(self, word: &'a str) -> Self {
        Self { word: Some(word), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn ignoring_double_taps(self) -> Self {
        Self { max_clicks: 1, ..self }
    }

    /// A button that dispatches `action`.
    pub fn sends<A: 'static>(
        self,
        on_action: &Callback<A>,
        action: impl Into<A> + Clone + 'static,
    ) -> Html {
        self.calls(sending(on_action, action))
    }

    /// A disabled button keeps the focus, so that pressing Undo to the end does not lose one's place.
    pub fn calls(self, action: Callback<()>) -> Html {
        let unseen_label =
            (self.word != Some(self.label)).then(|| AttrValue::from(self.label.to_owned()));
        let max_clicks = self.max_clicks;
        let onclick = move |event: MouseEvent| {
            if event.detail() <= max_clicks {
                action.emit(());
            }
        };
        html! {
            <button
                type="button"
                class={self.class}
                title={unseen_label.clone()}
                aria-label={unseen_label}
                aria-disabled={(!self.is_enabled).then_some("true")}
                aria-pressed={self.is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })}
                onclick={self.is_enabled.then_some(onclick)}
            >
                { self.icon.map(icons::icon) }
                if let Some(word) = self.word { <span>{ word }</span> }
            </button>
        }
    }
}

/// A callback that ignores its argument, and dispatches `action`.
pub fn sending<A: 'static, T: 'static>(
    on_action: &Callback<A>,
    action: impl Into<A> + Clone + 'static,
) -> Callback<T> {
    on_action.reform(move |_| action.clone().into())
}

/// A callback that dispatches the action that `make` makes of its argument.
pub fn making<A: 'static, T: 'static, B: Into<A>>(
    on_action: &Callback<A>,
    make: impl Fn(T) -> B + 'static,
) -> Callback<T> {
    on_action.reform(move |value| make(value).into())
}

/// Calls `action` if the person answers yes to `question`.
pub fn confirming(question: String, action: Callback<()>) -> Callback<()> {
    Callback::from(move |()| {
        if window().confirm_with_message(&question).unwrap_or(false) {
            action.emit(());
        }
    })
}

/// An element of `class` round `children`.
pub fn group(class: &'static str, children: &[Html]) -> Html {
    html! { <div {class}>{ for children.iter().cloned() }</div> }
}

pub fn row(children: &[Html]) -> Html {
    group("row", children)
}

pub fn section(title: &'static str, children: &[Html]) -> Html {
    html! { <div class="section"><h2>{ title }</h2>{ for children.iter().cloned() }</div> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

/// Text that a screen reader says whenever it changes.
pub fn live(class: &'static str, text: &str) -> Html {
    html! { <p {class} role="status">{ text }</p> }
}

fn labelled(label: &'static str, control: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ control }</label> }
}

/// A menu of values, each with its caption.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, MenuOption)>,
    chosen: &T,
    on_choice: Callback<T>,
) -> Html {
    let (values, options): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
    menu(
        label,
        &options,
        chosen,
        on_choice.filter_reform(move |index| values.get::<usize>(index).cloned()),
    )
}

pub struct MenuOption {
    /// The `value` attribute.
    name: String,
    caption: String,
}

pub fn option(name: impl ToString, caption: impl Into<String>) -> MenuOption {
    MenuOption { name: name.to_string(), caption: caption.into() }
}

fn menu(
    label: &'static str,
    options: &[MenuOption],
    chosen: usize,
    on_choice: Callback<usize, Option<()>>,
) -> Html {
    let options = options.iter().enumerate().map(|(index, MenuOption { name, caption })| {
        // The property, since the attribute no longer counts once someone has made a choice.
        let mut option = VTag::new("option");
        option.add_attribute("value", name.clone());
        option.add_property("selected", index == chosen);
        option.add_child(caption.into());
        Html::from(option)
    });
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        let index = select.selected_index();
        // The choice may be refused. If it is not, the next render shows it.
        select.set_selected_index(chosen as i32);
        on_choice.emit(index as usize);
    };
    labelled(label, html! { <select aria-label={label} {onchange}>{ for options }</select> })
}

pub fn checkbox(label: &str, is_checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" checked={is_checked} {onchange} />{ label }</label> }
}

fn typed(on_input: Callback<String>) -> Callback<InputEvent> {
    on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

pub fn text_field(
    label: &'static str,
    value: &str,
    placeholder: &'static str,
    on_input: Callback<String>,
) -> Html {
    let input = html! {
        <input type="text" value={value.to_owned()} {placeholder} autocomplete="off" autocapitalize="off" spellcheck="false" oninput={typed(on_input)} />
    };
    labelled(label, input)
}

pub fn text_area(label: &'static str, value: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| {
        event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().value()
    });
    labelled(
        label,
        html! { <textarea class="prose" rows="10" value={value.to_owned()} {oninput} /> },
    )
}

/// From 0 to `steps`. `value_text` is what a screen reader says for the value.
pub fn slider(
    label: &'static str,
    value: u64,
    steps: u64,
    value_text: String,
    on_input: Callback<u64>,
) -> Html {
    let on_input = on_input.reform(|text: String| text.parse().unwrap_or(0));
    labelled(
        label,
        html! { <input type="range" max={steps.to_string()} ~value={value.to_string()} aria-valuetext={value_text} oninput={typed(on_input)} /> },
    )
}

/// A field with a button, which Enter also presses.
pub fn form(field: Html, label: &'static str, on_submit: Callback<()>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="row" {onsubmit}>{ field }<button>{ label }</button></form> }
}

/// Fields in which Enter does what a button elsewhere does.
pub fn submitting(children: &[Html], on_submit: Callback<()>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="fields" {onsubmit}>{ for children.iter().cloned() }<input type="submit" hidden=true /></form> }
}

/// Text to copy by hand, if the clipboard is refused.
pub fn copyable(label: &'static str, text: &str) -> Html {
    let onfocus =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().select();
    labelled(label, html! { <textarea readonly=true rows="3" value={text.to_owned()} {onfocus} /> })
}

pub fn progress(label: &'static str, percent: u8) -> Html {
    html! { <progress aria-label={label} max="100" value={percent.to_string()} /> }
}

/// A figure's way out to the full page.
pub fn open_page_link(address: String) -> Html {
    let label = t!("common-open-in-gridplay");
    html! {
        <a class="button plain" href={address} target="_blank" rel="noopener" title={label} aria-label={label}>{ icons::icon(icons::OPEN_PAGE) }</a>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Picks {
    #[default]
    OneFile,
    Files,
    Folder,
}

#[derive(PartialEq, Properties)]
pub struct FilePickerProps {
    pub label: &'static str,
    #[prop_or_default]
    pub picks: Picks,
    /// The list is emptied as soon as this returns.
    pub on_files: Callback<web_sys::FileList>,
}

/// A button that asks for files.
#[component]
pub fn FilePicker(FilePickerProps { label, picks, on_files }: &FilePickerProps) -> Html {
    let node = use_node_ref();
    let on_files = on_files.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            on_files.emit(files);
        }
        // So that the same file can be chosen again.
        input.set_value("");
    };
    let input = node.clone();
    let pick = Callback::from(move |()| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.click();
        }
    });
    html! { <>{ Button::text(label).calls(pick) }<input type="file" hidden=true multiple={*picks == Picks::Files} webkitdirectory={*picks == Picks::Folder} ref={node} {onchange} /></> }
}
