import json

import httpx
import pytest

from bot.archives.web import Site


def index(*links):
    return "<html>" + "".join(f'<a href="{link}">[hpc] Widget daemon stops</a>' for link in links)


def mhonarc(number):
    head = f"<!--X-Subject: Topic {number} -->\n<!--X-Message-Id: {number}@x -->\n"
    return f"{head}<!--X-Body-of-Message--><pre>Text</pre><!--X-Body-of-Message-End-->"


def test_pipermail_is_read_by_month_and_only_when_changed(web, mail, run_import):
    web.pages["/hpc/"] = index("2021-March/thread.html", "2021-March.txt")
    web.pages["/hpc/2021-March/thread.html"] = index("000001.html")
    web.pages["/hpc/2021-March.txt"] = [(200, {"ETag": "one"}, mail(1, "Text"))]
    first, second = run_import(f"{web.url}/hpc/"), run_import(f"{web.url}/hpc/")
    assert [thread["url"] for thread in first.threads] == [f"{web.url}/hpc/2021-March/000001.html"]
    assert second.threads == first.threads
    assert "0 read, 0 new" in second.stderr


def test_crawl_stays_inside_and_obeys_robots(web, run_import):
    web.pages["/robots.txt"] = "User-agent: *\nDisallow: /*00002"
    web.pages["/hpc/"] = index("msg00001.html", "msg00002.html", "msg00003.html", "../other/", "%2e%2e/other/")
    web.pages["/hpc/msg00001.html"] = mhonarc(1)
    web.pages["/hpc/msg00003.html"] = [(302, {"Location": "/other/"}, "")]
    assert len(run_import(f"{web.url}/hpc/").threads) == 1
    assert web.asked == ["/robots.txt", "/hpc/", "/hpc/msg00001.html", "/hpc/msg00003.html"]


def test_an_interrupted_crawl_resumes(web, run_import):
    web.pages["/hpc/"] = index("msg00001.html", "msg00002.html")
    web.pages["/hpc/msg00001.html"] = mhonarc(1)
    web.pages["/hpc/msg00002.html"] = [(429, {"Retry-After": "9000"}, ""), (200, {}, mhonarc(2))]
    assert run_import(f"{web.url}/hpc/").exit_code == 1
    assert len(run_import(f"{web.url}/hpc/").threads) == 2
    assert web.asked.count("/hpc/msg00001.html") == 1


def test_retry_after_is_waited_out(web):
    web.pages["/"] = [(503, {"Retry-After": "7"}, ""), (200, {}, "here")]
    waits, url = [], httpx.URL(web.url)
    with httpx.Client() as client:
        assert Site(client, url, waits.append).get(url, lambda _: True).content == b"here"
    assert waits == [7]


def test_hyperkitty_is_read_through_its_exports(web, mail, run_import):
    threads = {"count": 1, "results": [{"date_active": "2021-03-01T10:00:00Z"}]}
    web.pages["/a/api/list/hpc@x/threads/?format=json&limit=100"] = json.dumps(threads)
    web.pages["/a/list/hpc@x/export/hpc@x-2021-03.mbox.gz?start=2021-03-01&end=2021-04-01"] = mail(1, "Text")
    (thread,) = run_import(f"{web.url}/a/list/hpc@x/").threads
    assert thread["url"].startswith(f"{web.url}/a/list/hpc@x/message/")


def test_a_redirected_start_does_not_widen_the_crawl(web, run_import):
    web.pages["/hpc"] = [(302, {"Location": "/"}, "")]
    web.pages["/"] = index("other/msg00001.html")
    result = run_import(f"{web.url}/hpc")
    assert (result.exit_code, web.asked) == (1, ["/robots.txt", "/hpc"])
    assert "redirects out of the archive" in result.stderr


def test_the_slash_after_a_list_may_be_left_out(web, run_import):
    web.pages["/hpc"] = [(301, {"Location": "/hpc/"}, "")]
    web.pages["/hpc/"] = index("msg00001.html")
    web.pages["/hpc/msg00001.html"] = mhonarc(1)
    assert len(run_import(f"{web.url}/hpc").threads) == 1


def test_a_redirect_to_another_server_is_not_followed(web, other_web, run_import):
    web.pages["/hpc/"] = index("msg00001.html", f"{other_web.url}/hpc/msg00002.html")
    web.pages["/hpc/msg00001.html"] = [(302, {"Location": f"{other_web.url}/hpc/msg00001.html"}, "")]
    assert run_import(f"{web.url}/hpc/").exit_code == 1
    assert other_web.asked == []


@pytest.mark.parametrize(
    "robots", ["User-agent: hpcmedic\nDisallow: /", [(500, {}, "")], [(302, {"Location": "/robots.txt"}, "")]]
)
def test_nothing_is_fetched_if_robots_may_forbid_it(web, run_import, robots):
    web.pages["/robots.txt"] = robots
    result = run_import(f"{web.url}/hpc/")
    assert (result.exit_code, set(web.asked)) == (1, {"/robots.txt"})
    assert "robots.txt" in result.stderr


@pytest.mark.parametrize(
    "broken",
    [
        (502, {"Retry-After": "0"}, ""),
        (404, {}, ""),
        (200, {"Content-Encoding": "gzip"}, "text"),
        (200, {}, "x" * 2000),
    ],
)
def test_a_broken_page_costs_no_other(web, run_import, monkeypatch, broken):
    monkeypatch.setattr("bot.archives.web._LARGEST_DOWNLOAD", 1000)
    web.pages["/hpc/"] = index("msg00001.html", "msg00002.html")
    web.pages["/hpc/msg00001.html"] = [broken]
    web.pages["/hpc/msg00002.html"] = mhonarc(2)
    result = run_import(f"{web.url}/hpc/")
    assert len(result.threads) == 1
    assert "msg00001.html" in result.stderr


def test_crawl_delay_is_kept(web):
    web.pages.update({"/robots.txt": "User-agent: *\nCrawl-delay: 3", "/": "here"})
    waits, url = [], httpx.URL(web.url)
    with httpx.Client() as client:
        Site(client, url, waits.append).get(url, lambda _: True)
    assert waits == [3]


def test_hyperkitty_finds_the_start_of_a_long_first_thread(web, mail, run_import):
    threads = {"count": 1, "results": [{"date_active": "2021-03-01T10:00:00Z"}]}
    web.pages["/a/api/list/hpc@x/threads/?format=json&limit=100"] = json.dumps(threads)
    for month in (1, 2, 3):
        export = f"hpc@x-2021-0{month}.mbox.gz?start=2021-0{month}-01&end=2021-0{month + 1}-01"
        web.pages[f"/a/list/hpc@x/export/{export}"] = mail(month, "Text", parent=month - 1)
    assert [thread["messages"] for thread in run_import(f"{web.url}/a/list/hpc@x/").threads] == [3]
